raisedBy: computer vision, image recognition, object detection, face recognition, facial
  recognition, face detection, image classif*, detect object, recogni* face, opencv, license plate,
  classif* image, motion detect*, recogni* object, handwrit*
implies: [language]
decisions:
  - topic: computer-vision-objects
    text: What should it recognise in the images?
    options: [Faces, Everyday objects, Text, Our own categories]
    why: Your own categories need labelled examples.
    category: scope
    settledBy: face, facial, plate, digit, cat, defect
  - topic: computer-vision-input
    text: Where do the images come from?
    options: [Saved photos, Video files, A live camera]
    why: Live video limits how large the model can be.
    category: scope
    settledBy: webcam, camera, video, folder, upload*
  - topic: computer-vision-data
    text: Do you have labelled images to train on?
    options:
      - No, use a pretrained model
      - Yes, a few hundred
      - Yes, thousands
    recommended: No, use a pretrained model
    why: Labelling is often the largest cost.
    category: scope
    settledBy: pretrained, pre trained, labelled, labeled, dataset
  - topic: computer-vision-accuracy
    text: Which matters more, accuracy or speed?
    options: [Accuracy, Real-time speed, A balance]
    why: It decides the model's size.
    settledBy: real time, accuracy, fps
  - topic: computer-vision-hardware
    text: What hardware will it run on?
    options: [A laptop's CPU, A GPU server, A phone or embedded device]
    why: Small devices need compressed models.
    category: deployment
    settledBy: gpu, cpu, raspberry pi, mobile, edge
