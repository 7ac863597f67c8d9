raisedBy: share button, social sharing, share on social, share to social, share link
decisions:
  - topic: social-sharing-where
    text: Where should people be able to share to?
    options: [A copied link, Social networks, Email, Messaging apps]
    multiple: true
    recommended: A copied link
    why: Networks' own buttons track visitors.
  - topic: social-sharing-preview
    text: What should a shared link's preview show?
    options:
      - Title, description and image
      - Only the site's name
    recommended: Title, description and image
    why: Previews have to be rendered on the server.
  - topic: social-sharing-access
    text: Can someone without an account open a shared link?
    options: [Yes, No]
    recommended: Yes
    why: A link can be passed on to anyone.
    settledBy: public, private
