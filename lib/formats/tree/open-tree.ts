import { RowgateError } from '@/lib/errors';
import type { RowBatch } from '@/lib/staging/types';
import { nameList } from '../name-list';
import type { Format } from '../read-options';
import type { TextFile } from '../text/open-text';
import type { OpenedFile, ReadRequest } from '../types';
import { type Field, NamedRows } from './named-rows';
import { isInside, PathSurvey } from './path-survey';

const SURVEYED_CHARACTERS = 500_000;
const MOST_SURVEYED_CHARACTERS = 16_000_000;
const OFFERED_PATHS = 20;

export interface TreeParser {
  write(piece: string): void;
  end(): void;
}

/** Where a parser sends the rows at `path`. Whatever lies outside them goes to its survey. */
export interface RowSink {
  path: string;
  expand: boolean;
  add(fields: Field[], line: number): void;
}

export interface TreeFormat {
  format: Format;
  createParser(survey: PathSurvey, sink?: RowSink): TreeParser;
  proposePath(survey: PathSurvey): string | undefined;
}

/** Reads a document whose rows lie at a path: XML or JSON. */
export async function openTree(text: TextFile, tree: TreeFormat, request: ReadRequest): Promise<OpenedFile> {
  const { expand = false } = request;
  const isEmpty = text.start.trim() === '';
  const start = isEmpty ? new PathSurvey() : await surveyStart(text, tree);
  const rowPath = request.rowPath ?? tree.proposePath(start) ?? '/';
  const rowPaths = start.choices().slice(0, OFFERED_PATHS);
  const rows = new NamedRows(request.knownColumns);
  const notes: string[] = [];

  const noted = new Set([rowPath]);
  const noteOtherLists = (survey: PathSurvey) => {
    const others = survey
      .outerLists()
      .filter((path) => !noted.has(path) && !isInside(path, rowPath) && survey.ownValues(path) > 0);
    if (request.rowPath !== undefined || others.length === 0) return;
    for (const path of others) noted.add(path);
    notes.push(
      `Rows were taken from "${rowPath}". The file also has a list at ${nameList(others)}: to read that, set the row path.`,
    );
  };
  noteOtherLists(start);

  async function* batches(): AsyncIterable<RowBatch> {
    if (isEmpty) return;
    const rest = new PathSurvey();
    let isFound = false;
    const add = (fields: Field[], line: number) => {
      isFound = true;
      rows.add(fields, line);
    };
    const parser = tree.createParser(rest, { path: rowPath, expand, add });
    for await (const piece of text.read()) {
      parser.write(piece);
      yield* rows.take();
    }
    parser.end();
    yield* rows.take();
    noteOtherLists(rest);
    const elsewhere = rest.choices().filter((path) => rest.ownValues(path) > 0);
    if (!isFound && request.rowPath !== undefined && elsewhere.length > 0) {
      throw new RowgateError(
        'invalid',
        `There are no rows at the row path "${rowPath}". The file has values at ${nameList(elsewhere)}.`,
      );
    }
  }

  return {
    reading: { format: tree.format, encoding: text.encoding, rowPath, rowPaths, expand, notes },
    positional: false,
    columns: rows.columns,
    batches: batches(),
  };
}

async function surveyStart(text: TextFile, tree: TreeFormat): Promise<PathSurvey> {
  const survey = new PathSurvey();
  const parser = tree.createParser(survey);
  let characters = 0;
  for await (const piece of text.read()) {
    parser.write(piece);
    characters += piece.length;
    if (characters > SURVEYED_CHARACTERS && survey.outerLists().length > 0) return survey;
    if (characters > MOST_SURVEYED_CHARACTERS) return survey;
  }
  parser.end();
  return survey;
}
