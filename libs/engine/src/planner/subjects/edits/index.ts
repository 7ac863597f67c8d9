import type { Subject } from '../../subject';
import codeMove from './code-move';
import codeRemoval from './code-removal';
import knownFault from './known-fault';
import newField from './new-field';
import newFunction from './new-function';
import newOption from './new-option';
import newVersion from './new-version';

export const EDITS: Subject[] = [
  codeMove,
  codeRemoval,
  knownFault,
  newField,
  newFunction,
  newOption,
  newVersion,
];
