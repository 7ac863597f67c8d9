/** The app that `askfirst connect slack` has a person make. */
export const SLACK_MANIFEST = {
  display_information: { name: 'askfirst', description: "Your coding agents' questions" },
  features: {
    bot_user: { display_name: 'askfirst' },
    app_home: { messages_tab_enabled: true, messages_tab_read_only_enabled: false },
  },
  oauth_config: {
    scopes: {
      bot: [
        'chat:write',
        'im:history',
        'channels:history',
        'groups:history',
        'files:read',
        'files:write',
      ],
    },
  },
  settings: {
    socket_mode_enabled: true,
    interactivity: { is_enabled: true },
    event_subscriptions: { bot_events: ['message.im', 'message.channels', 'message.groups'] },
  },
};
