export const chinese = {
  'When to remind you': '提醒时间',
  'Choose several times, or none. Each event has reminders of its own.':
    '可以多选，也可以不选。每个日程的提醒单独设置。',
  "Before a to-do's deadline": '待办截止前',
  'Before each lesson': '每次上课前',
  'Before each study item': '每个学习任务开始前',

  'Notifications on this device': '在这台设备上通知',
  'Reminders arrive even when Termwise is closed.': '即使关闭了 Termwise，也能收到提醒。',
  'They need Termwise to be served over HTTPS. On an iPhone, add it to the home screen first.':
    '需要通过 HTTPS 访问 Termwise。在 iPhone 上，请先添加到主屏幕。',
  'This browser is not ready for notifications. Reload and try again.':
    '浏览器还没准备好接收通知，请刷新后重试。',
  "This browser's push service cannot be reached. An ntfy or webhook channel works without it.":
    '连不上这个浏览器的推送服务。可以改用 ntfy 或 Webhook 渠道。',
  "Notifications are blocked. Allow them in the browser's settings for this site.":
    '通知已被屏蔽，请在浏览器的网站设置中允许。',
  Browser: '浏览器',
  'This device': '这台设备',
  'Another device': '其他设备',

  Channels: '提醒渠道',
  'Also send reminders to ntfy, Feishu, DingTalk, WeCom or a webhook.':
    '同时把提醒发到 ntfy、飞书、钉钉、企业微信或 Webhook。',
  'New channel': '添加渠道',
  Service: '服务',
  ntfy: 'ntfy',
  'Feishu bot': '飞书机器人',
  'DingTalk bot': '钉钉机器人',
  'WeCom bot': '企业微信机器人',
  Webhook: 'Webhook',
  'Access token (optional)': '访问令牌（可选）',
  'Signing secret': '签名密钥',
  'Signing secret (optional)': '签名密钥（可选）',
  'Send a test': '发送测试消息',
  'A test was delivered to {name}.': '测试消息已送达 {name}。',
  'The test was not delivered. Check the address; the delivery log says more.':
    '测试消息没有送达。请检查地址，详情见发送记录。',
  'Reminders are no longer sent there.': '提醒将不再发送到这里。',

  'Delivery log': '发送记录',
  'Test message': '测试消息',
  Delivered: '已送达',
  'Still trying': '重试中',
  Failed: '失败',
  '{count} attempts': '尝试了 {count} 次',
};
