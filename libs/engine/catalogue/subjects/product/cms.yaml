raisedBy: cms, content management, website builder, site builder, page builder, publishing platform
hintedBy: content, article
implies: [web-app, database]
weight: 0.3
decisions:
  - topic: cms-types
    text: Which types of content does it manage?
    options: [Pages, Articles, Images and media, Custom types]
    multiple: true
    why: Each type needs fields and templates.
  - topic: cms-editor
    text: How do editors write?
    options: [A rich text editor, Drag-and-drop blocks, Markdown]
    recommended: A rich text editor
    why: Blocks are flexible but far more to build.
    settledBy: markdown, drag*, wysiwyg
  - topic: cms-workflow
    text: How does content get published?
    options:
      - Draft, preview, publish
      - After an editor's approval
      - At a scheduled time
    recommended: Draft, preview, publish
    why: Approval needs roles.
    settledBy: approv*, draft
  - topic: cms-roles
    text: Which roles are there?
    options:
      - One administrator
      - Administrators, editors and authors
    why: Permissions touch every screen.
    settledBy: admin only
    about: role
  - topic: cms-delivery
    text: How does content reach readers?
    options: [It renders the site itself, Through an API]
    why: An API leaves the site to be built separately.
    category: architecture
    settledBy: headless
