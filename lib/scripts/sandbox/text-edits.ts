interface Span {
  start: number;
  end: number;
}

/** Changes to a script that keep every statement on its line. Inner spans must be edited before outer ones. */
export class TextEdits {
  private readonly opening = new Map<number, string>();
  private readonly closing = new Map<number, string>();
  private readonly replaced = new Map<number, { end: number; text: string }>();

  constructor(private readonly code: string) {}

  wrap({ start, end }: Span, before: string, after: string): void {
    this.opening.set(start, before + (this.opening.get(start) ?? ''));
    this.closing.set(end, (this.closing.get(end) ?? '') + after);
  }

  replace({ start, end }: Span, text: string): void {
    this.replaced.set(start, { end, text: text + this.code.slice(start, end).replace(/[^\n]/g, '') });
  }

  toString(): string {
    let result = '';
    for (let at = 0; at <= this.code.length; ) {
      const replacement = this.replaced.get(at);
      result +=
        (this.closing.get(at) ?? '') + (this.opening.get(at) ?? '') + (replacement?.text ?? this.code.charAt(at));
      at = replacement?.end ?? at + 1;
    }
    return result;
  }
}
