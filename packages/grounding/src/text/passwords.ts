const ASSIGNED_PASSWORD =
  /((?:password|passwd|secret|secret_?key|api[_-]?key|token)["']? ?(?:=|:|:=) ?["'])[^\s"']{8,200}(?=["'])/gi;
const URL_PASSWORD = /(:\/\/[^/:@\s]{0,100}:)[^/@\s]{1,200}(?=@)/g;

/** Drops passwords that are written into code or settings, which no variable of the environment gives away. */
export function withoutPasswords(text: string): string {
  return text.replace(ASSIGNED_PASSWORD, '$1').replace(URL_PASSWORD, '$1');
}
