// Draws what `tmux capture-pane -e` prints. It knows the 16 colours, and characters that are one column wide.
const [FONT_SIZE, CELL_WIDTH, ROW_HEIGHT, BASELINE, MARGIN] = [13, 7.8, 16, 12, 12];
const FONTS = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace";
const DIM_OPACITY = 0.6;

const THEMES = {
  dark: {
    paper: '#15181e',
    ink: '#dde1e8',
    colours: ['#7d8590', '#f47b76', '#6fcf82', '#e2bd5b', '#6cabf5', '#c99af0', '#56c7d4', '#dde1e8'],
  },
  light: {
    paper: '#ffffff',
    ink: '#20242b',
    colours: ['#6b727c', '#c4262e', '#1b7a36', '#946500', '#1660c9', '#8546c9', '#12777f', '#9aa1ab'],
  },
};

const PLAIN = { bold: false, dim: false, italic: false, underline: false, inverse: false, strike: false, colour: null };
const CHANGES = {
  0: PLAIN,
  1: { bold: true },
  2: { dim: true },
  3: { italic: true },
  4: { underline: true },
  7: { inverse: true },
  9: { strike: true },
  22: { bold: false, dim: false },
  23: { italic: false },
  24: { underline: false },
  27: { inverse: false },
  29: { strike: false },
  39: { colour: null },
  49: {},
};

export function toSvg(capture, { columns, theme, title }) {
  const runs = toRuns(capture).filter(({ text, style }) => style.inverse || text.trim());
  const width = round(columns * CELL_WIDTH + 2 * MARGIN);
  const height = (runs.at(-1).row + 1) * ROW_HEIGHT + 2 * MARGIN;
  const palette = THEMES[theme];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    `<title>${escapeXml(title)}</title>`,
    `<rect width="100%" height="100%" rx="8" fill="${palette.paper}"/>`,
    `<g font-family="${FONTS}" font-size="${FONT_SIZE}" fill="${palette.ink}">`,
    ...runs.map((run) => draw(run, palette)),
    '</g>',
    '</svg>',
    '',
  ].join('\n');
}

/** Pieces of one style, each with its place. Gaps and symbols stand apart, so that no font can shift a column. */
function toRuns(capture) {
  const runs = [];
  let [style, row, column] = [PLAIN, 0, 0];
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a style begins with an escape
  for (const [text, codes] of capture.matchAll(/\x1b\[([\d;]*)m|[!-~]+(?: [!-~]+)*|[\s\S]/gu)) {
    if (codes !== undefined) {
      style = Object.assign({}, style, ...codes.split(';').map(Number).map(changeFor));
    } else if (text === '\n') {
      [row, column] = [row + 1, 0];
    } else {
      const length = [...text].length;
      runs.push({ text, style, row, column, length });
      column += length;
    }
  }
  return runs;
}

function changeFor(code) {
  if ((code >= 30 && code <= 37) || (code >= 90 && code <= 97)) return { colour: code % 10 };
  if (code in CHANGES) return CHANGES[code];
  throw new Error(`The screen uses style ${code}, which the picture cannot draw.`);
}

function draw({ text, style, row, column, length }, { paper, ink, colours }) {
  const [x, top, width] = [round(MARGIN + column * CELL_WIDTH), MARGIN + row * ROW_HEIGHT, round(length * CELL_WIDTH)];
  const colour = colours[style.colour];
  const attributes = Object.entries({
    x,
    y: top + BASELINE,
    textLength: length > 1 && width,
    fill: style.inverse ? paper : colour,
    opacity: style.dim && DIM_OPACITY,
    'font-weight': style.bold && 'bold',
    'font-style': style.italic && 'italic',
    'text-decoration': [style.underline && 'underline', style.strike && 'line-through'].filter(Boolean).join(' '),
  }).flatMap(([name, value]) => (value ? `${name}="${value}"` : []));
  const behind = `<rect x="${x}" y="${top}" width="${width}" height="${ROW_HEIGHT}" fill="${colour ?? ink}"/>`;
  return `${style.inverse ? behind : ''}<text ${attributes.join(' ')}>${escapeXml(text)}</text>`;
}

function escapeXml(text) {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function round(value) {
  return Number(value.toFixed(1));
}
