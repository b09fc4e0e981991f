export const chinese = {
  'A week you can see, talk to and drag.': '看得见、说得通、拖得动的一周。',
  'Create your account': '创建账号',
  'Welcome back': '欢迎回来',
  Username: '用户名',
  Password: '密码',
  'At least 8 characters.': '至少 8 个字符。',
  'Create account': '注册',
  'Sign in': '登录',
  'I already have an account': '我已有账号',
  'I need an account': '我还没有账号',
};
