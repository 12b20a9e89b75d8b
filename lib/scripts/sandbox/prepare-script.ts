import type { AnyNode, Pattern, Program, VariableDeclaration } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { TextEdits } from './text-edits';
import { OPERATORS, type ScriptSource } from './wire';

/** Results of a transform script, which `let answer = …` must set just as `var answer = …` does. */
const RESULTS = new Set(['answer', 'ignore', 'error', 'error_message', 'status_message']);
const NEVER_A_FIELD = /Literal$|^(Binary|Unary|Update|Object|Array|Function|ArrowFunction)Expression$/;
const OWN_SCOPE = /Function|^StaticBlock$/;

/**
 * Turns a script into code whose value is a function that runs it, so that it is compiled only once.
 * Its shared names become globals. Comparisons and conditions go through OPERATORS, because a record's field is an
 * object that compares by value and is false when blank, which no plain JavaScript object can be.
 */
export function prepareScript({ code, shares }: ScriptSource, program: Program): string {
  const edits = new TextEdits(code);
  const globals = new Set<string>();
  let exported = '';

  fullAncestor(program, (node, _, path) => {
    routeOperators(node, edits);
    const parent = path.at(-2);
    if (shares === 'none' || !parent) return;
    if (node.type === 'VariableDeclaration') {
      const names = node.declarations.flatMap(({ id }) => boundNames(id));
      const shared =
        node.kind === 'var'
          ? !path.some(({ type }) => OWN_SCOPE.test(type))
          : parent === program && (shares === 'all' || names.some((name) => RESULTS.has(name)));
      if (!shared) return;
      for (const name of names) globals.add(name);
      assignInstead(node, parent, edits);
    } else if (node.type === 'FunctionDeclaration' && node.id && parent === program) {
      exported += `this.${node.id.name} = ${node.id.name};`;
    } else if (node.type === 'ClassDeclaration' && node.id && parent === program && shares === 'all') {
      edits.wrap(node, '', `this.${node.id.name} = ${node.id.name};`);
    }
  });

  const declared = globals.size > 0 ? `var ${[...globals].join()};` : '';
  const strict = program.body.some((statement) => 'directive' in statement && statement.directive === 'use strict');
  return `${declared}(function () {${strict ? '"use strict";' : ''}${exported}${edits}\n})`;
}

function routeOperators(node: AnyNode, edits: TextEdits): void {
  const pass = (operand: AnyNode | null | undefined, operator: string) => {
    if (operand && !NEVER_A_FIELD.test(operand.type)) edits.wrap(operand, ` ${operator}((`, '))');
  };
  if (node.type === 'BinaryExpression' && (node.operator === '==' || node.operator === '!=')) {
    edits.replace({ start: node.left.end, end: node.right.start }, ',');
    edits.wrap(node, ` ${OPERATORS.equal}(`, `) ${node.operator}= true`);
  } else if (node.type === 'BinaryExpression' && (node.operator === '===' || node.operator === '!==')) {
    pass(node.left, OPERATORS.plain);
    pass(node.right, OPERATORS.plain);
  } else if (node.type === 'SwitchStatement') pass(node.discriminant, OPERATORS.plain);
  else if (node.type === 'SwitchCase') pass(node.test, OPERATORS.plain);
  else if (node.type === 'LogicalExpression' && node.operator !== '??') pass(node.left, OPERATORS.tested);
  else if (node.type === 'UnaryExpression' && node.operator === '!') pass(node.argument, OPERATORS.tested);
  else if ('test' in node) pass(node.test, OPERATORS.tested);
  else if (node.type === 'ThrowStatement') edits.wrap(node.argument, ` ${OPERATORS.thrown}((`, '))');
}

/** `var a = 1, b` becomes `0, a = 1, b;`, which starts with nothing that could continue the line before it. */
function assignInstead(declaration: VariableDeclaration, parent: AnyNode, edits: TextEdits): void {
  const keyword = { start: declaration.start, end: declaration.start + declaration.kind.length };
  if ('left' in parent && parent.left === declaration) edits.replace(keyword, '');
  else edits.replace(keyword, '0,');
  const inLoopHead = parent.type.startsWith('For') && 'body' in parent && parent.body !== declaration;
  if (!inLoopHead && declaration.declarations.at(-1)?.end === declaration.end) edits.wrap(declaration, '', ';');
}

function boundNames(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ArrayPattern':
      return pattern.elements.flatMap(boundNames);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => boundNames(part.type === 'Property' ? part.value : part));
    case 'AssignmentPattern':
      return boundNames(pattern.left);
    case 'RestElement':
      return boundNames(pattern.argument);
    default:
      return [];
  }
}
