const OF_THE_MOMENT =
  /^(?:_|OLDPWD|PWD|SHLVL|COLUMNS|LINES|WINDOWID|TMUX_PANE|(?:I?TERM|XDG)_SESSION_ID|(?:KITTY|ALACRITTY)_WINDOW_ID|WEZTERM_PANE|GNOME_TERMINAL_SCREEN|GPG_TTY|SSH_TTY|HYPERFINE_\w+|ATRIS_MARK_\w+)$/;

type Variables = Readonly<Record<string, string | undefined>>;

/** Without those that describe the shell or its window, and so differ from call to call. */
export function lastingVariables(env: Variables): Variables {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !OF_THE_MOMENT.test(name)));
}
