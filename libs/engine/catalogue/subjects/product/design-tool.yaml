raisedBy: drawing app, drawing tool, whiteboard, paint app, photo editor, image editor, video
  editor, logo maker, meme generator, diagram, mind map, design tool, poster, flowchart, pixel art,
  interior design, floor plan, configurator, greeting card, ecard
implies: [web-app]
decisions:
  - topic: design-tool-tools
    text: Which editing tools are needed?
    options: [Freehand drawing and shapes, Text, Crop and resize, Filters, Layers]
    multiple: true
    why: Layers and objects change how work is stored.
  - topic: design-tool-start
    text: What do people start from?
    options: [A blank canvas, Templates, Their own uploaded file]
    why: Templates have to be designed.
    settledBy: template
    about: upload*
  - topic: design-tool-export
    text: Which formats can the result be downloaded in?
    options: [PNG or JPEG, SVG, PDF]
    multiple: true
    why: Vector output limits how it can be drawn.
    settledBy: png, svg, pdf
  - topic: design-tool-saving
    text: Can work be saved and reopened?
    options:
      - In the browser, with undo
      - In an account
      - No
    recommended: In the browser, with undo
    why: Saved work needs a lasting file format.
    settledBy: save, saving
  - topic: design-tool-together
    text: Do several people edit at once?
    options:
      - No
      - Yes, in real time
    recommended: No
    why: Editing together needs a server and conflict handling.
    category: architecture
    settledBy: collaborat*, real time, multiplayer
