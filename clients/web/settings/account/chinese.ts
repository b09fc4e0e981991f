export const chinese = {
  'Change password': '修改密码',
  'Current password': '当前密码',
  'New password': '新密码',
  'Repeat it': '再输入一次',
  'The new passwords differ.': '两次输入的新密码不一致。',
  'Password changed. Other devices are signed out.': '密码已修改，其他设备已退出登录。',

  'API tokens': 'API 令牌',
  'For scripts, the command line and MCP clients.': '供脚本、命令行和 MCP 客户端使用。',
  'API reference': 'API 文档',
  'Name of a new token': '新令牌的名称',
  Create: '创建',
  'Your new token': '你的新令牌',
  'Created {when}': '创建于 {when}',
  Revoke: '吊销',
  'Programs that use this token lose their access.': '使用这个令牌的程序将无法再访问。',

  'Your data': '你的数据',
  'An export includes history and conversations, but no passwords, tokens or channel addresses. It can be imported into an account that is still empty.':
    '导出文件包含历史和对话，但不含密码、令牌和渠道地址，可以导入到一个空账号中。',
  'Export everything': '导出全部数据',
  'Import an export': '导入备份',
  'Importing…': '正在导入…',

  'Erase the account': '注销账号',
  'Deletes the account and all its data from this server.': '从这台服务器上删除账号及其全部数据。',
  'Erase…': '注销…',
  'Erase your account?': '确定注销账号？',
  'Your calendar, to-dos, conversations and memory are deleted. This cannot be undone.':
    '你的日程、待办、对话和记忆都会被删除，且无法恢复。',
  'Erase for good': '永久注销',
};
