import * as v from 'valibot';

const KINDS: Partial<Record<string, string>> = {
  number: 'a number',
  integer: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of fields',
  loose_object: 'a set of fields',
};

function show(value: unknown): string {
  if (typeof value === 'string') return `the text "${value.slice(0, 40)}"`;
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'a set of fields';
}

function whatIsWrong({ type, input, requirement }: v.BaseIssue<unknown>): string {
  if (input === undefined) return 'is missing';
  if (type === 'non_empty') return 'is empty';
  if (type === 'length') return `should be ${String(requirement)} long`;
  if (type === 'max_length') return `should be at most ${String(requirement)} long`;
  if (type === 'min_value') return `is ${show(input)}, and the least allowed is ${String(requirement)}`;
  if (type === 'max_value') return `is ${show(input)}, and the most allowed is ${String(requirement)}`;
  return KINDS[type] ? `should be ${KINDS[type]}, not ${show(input)}` : `cannot be ${show(input)}`;
}

/** Says in plain words which field is wrong, and how. */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  return `${v.getDotPath(issue) ?? 'it'} ${whatIsWrong(issue)}`;
}
