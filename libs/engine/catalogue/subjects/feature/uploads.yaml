raisedBy: upload*, attachment, avatar, profile picture, profile photo
decisions:
  - topic: uploads-types
    text: Which file types may be uploaded?
    options: [Images, PDFs and documents, Video, Any type]
    multiple: true
    why: Each type needs its own checks and previews.
    settledBy:
      image, photo, pdf, csv, video, avatar, picture, jpeg, jpg, png, gif, docx, mp4, audio,
      zip, spreadsheet
  - topic: uploads-size
    text: How large may a file be?
    options: [10 MB, 100 MB, Several GB]
    recommended: 10 MB
    why: Large files need direct, resumable uploads.
    settledBy: mb, gb
    settledByValue: [size]
  - topic: uploads-storage
    text: Where should the files be stored?
    options: [Object storage such as S3, The server's disk, The database]
    recommended: Object storage such as S3
    why: A server's disk is often wiped on deployment.
    category: architecture
    settledBy: s3, cloudinary, disk, bucket, gcs, r2, blob storage, filesystem, file system, locally
    lasting: true
  - topic: uploads-visibility
    text: Who may see an uploaded file?
    options:
      - Only its owner and those they share with
      - Any signed-in user
      - Anyone with the link
    recommended: Only its owner and those they share with
    why: Private files need signed links.
    settledBy: private, public*
