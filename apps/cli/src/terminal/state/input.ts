export type Move = 'left' | 'right' | 'wordLeft' | 'wordRight' | 'home' | 'end' | 'up' | 'down';
export type Cut = 'cutToSpace' | 'cutWordLeft' | 'cutWordRight' | 'cutToStart' | 'cutToEnd';

export type Command =
  | Move
  | Cut
  | 'backspace'
  | 'delete'
  | 'yank'
  | 'enter'
  | 'previous'
  | 'next'
  | 'pageUp'
  | 'pageDown'
  | 'editor'
  | 'again'
  | 'earlier'
  | 'interrupt';

export type Input = { text: string; isPasted: boolean } | { key: Command };
