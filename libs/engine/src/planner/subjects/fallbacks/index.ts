import type { Subject } from '../../subject';
import newFeature from './new-feature';
import smallEdit from './small-edit';
import specification from './specification';
import unknownWork from './unknown-work';

export const FALLBACKS: Subject[] = [newFeature, smallEdit, specification, unknownWork];
