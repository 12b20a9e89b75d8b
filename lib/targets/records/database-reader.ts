import { ANY_TEXT, type TargetColumn, type ValueType } from '../types';
import { isProblem, type Problem, type ValueReader } from '../values/types';
import { fromText } from './column-sql';
import type { BlockingSession } from './session';

const REMEMBERED_TEXTS = 20_000;
/** PostgreSQL's own reading of money drops commas and rounds, so an amount is read as a number first. */
const MONEY: ValueType = { kind: 'decimal', precision: 19, scale: 2 };

/**
 * Has PostgreSQL spell the values of a type that only it knows. Otherwise the key 10.0.0.1 would never match the
 * stored 10.0.0.1/32.
 */
export class DatabaseReader implements ValueReader {
  private readonly known = new Map<string, string | Problem>();
  private readonly isMoney: boolean;
  private readonly first: ValueReader;
  private readonly sql: string;

  constructor(
    private readonly column: TargetColumn,
    private readonly session: BlockingSession,
    readerOf: (type: ValueType) => ValueReader,
  ) {
    this.isMoney = column.sqlType === 'money';
    this.first = readerOf(this.isMoney ? MONEY : ANY_TEXT);
    const value = fromText(this.isMoney ? 'value::numeric' : 'value', column);
    this.sql = `select ${value}::text from unnest($1::text[]) with ordinality given(value, place) order by place`;
  }

  read: ValueReader['read'] = (cell) => {
    const text = this.readFirst(cell);
    if (isProblem(text)) return text;
    this.learn([text]);
    return this.known.get(text) as string | Problem;
  };

  settled: ValueReader['settled'] = () => this.first.settled();

  /** Asks in one go about the cells that `read` will be given. */
  prefetch(cells: string[]): void {
    this.learn(cells.map((cell) => this.readFirst(cell)).filter((text) => typeof text === 'string'));
  }

  private readFirst: ValueReader['read'] = (cell) =>
    this.first.read(this.isMoney && typeof cell === 'string' ? cell.replace(/^(-?)\$/, '$1') : cell);

  private learn(texts: string[]): void {
    if (texts.every((text) => this.known.has(text))) return;
    if (this.known.size > REMEMBERED_TEXTS) this.known.clear();
    this.ask([...new Set(texts)].filter((text) => !this.known.has(text)));
  }

  private ask(texts: string[]): void {
    const answer = this.session.attempt([{ sql: this.sql, parameters: [texts] }]).wait();
    if ('rows' in answer) {
      for (const [at, text] of texts.entries()) this.known.set(text, answer.rows[at][0] as string);
    } else if (texts.length === 1) {
      const problem = `is no ${this.column.sqlType} value: ${answer.refusal.message}. Correct it.`;
      this.known.set(texts[0], { problem });
    } else {
      this.ask(texts.slice(0, texts.length >> 1));
      this.ask(texts.slice(texts.length >> 1));
    }
  }
}
