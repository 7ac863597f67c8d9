raisedBy: resiz*, image processing, process image, thumbnail, watermark*, compress image, compress
  photo, crop image, image compress*, optimi* image, edit photo, photo editing, image editing,
  remove background, enhance image, batch of image, grayscale, greyscale, image filter, to an image,
  rotate image, an image to
hintedBy: image, photo, picture
unless: noise
implies: [script]
decisions:
  - topic: image-processing-operations
    text: What should be done to each image?
    options: [Resize, Crop, Compress, Watermark, Adjust colour or apply filters]
    multiple: true
    why: The order of the steps affects the quality.
    category: scope
    settledBy: resiz*, crop*, compress*, watermark*, thumbnail, background, grayscale, greyscale,
      filter, rotat*, optimi*
  - topic: image-processing-size
    text: What dimensions or file size should the results have?
    options:
      - A fixed width, keeping the aspect ratio
      - Exact dimensions
      - A percentage of the original
      - A maximum file size
    why: Exact dimensions mean cropping or stretching.
    settledBy: px, pixel, kb, width
    settledByValue: [size]
    when: resiz*, thumbnail, compress*, crop*, optimi*, scale
  - topic: image-processing-format
    text: Which image format should be written?
    options: [The same as the original, JPEG, PNG, WebP]
    recommended: The same as the original
    why: Formats trade size against quality and transparency.
    settledBy: jpg, jpeg, png, webp, avif
  - topic: image-processing-source
    text: Is it one image or a batch, and where are they?
    options: [A single image file, A local folder, Cloud storage, Uploaded by users]
    why: Large batches need parallel work.
    category: scope
    settledBy: folder, directory, s3, upload*
  - topic: image-processing-originals
    text: Should the originals be kept?
    options:
      - Yes, write to a new folder
      - No, overwrite them
    recommended: Yes, write to a new folder
    why: Lost quality cannot be brought back.
    settledBy: overwrit*, in place, keep*
