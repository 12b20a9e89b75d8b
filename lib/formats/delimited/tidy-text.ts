/**
 * Gives a function that rewrites what the parser cannot take, and leaves quoted values as they are:
 * mixed line ends, spaces before an opening quote, and a value that only starts with a quoted word.
 */
export function textTidier(delimiter: string): (text: string) => string {
  const separator = delimiter.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const edge = `${separator}|[\\r\\n]`;
  const spaces = delimiter.includes(' ') ? '' : ' *';
  const quoted = `${spaces}("[^"]*(?:""[^"]*)*")${spaces}(?=${edge}|$)`;
  const quotedWord = `("(?:(?!${edge})[^"])+"(?!")(?:(?!${edge}).)*(?<!" *))(?=${edge}|$)`;
  const stillOpen = `${spaces}"[^"]*(?:""[^"]*)*$`;
  const pattern = new RegExp(`(?<=^|${edge})(?:${quoted}|${quotedWord}|(${stillOpen}))|\\r\\n?`, 'g');
  return (text) =>
    text.replace(pattern, (_, value?: string, stray?: string, open?: string) =>
      stray ? `"${stray.replaceAll('"', '""')}"` : (value ?? open?.trimStart() ?? '\n'),
    );
}
