/** What passes between the page and its worker. `machine.py` has the other end. */

type Frame = { width: number; height: number; pixels: Uint8Array; palette: number[] };
type Tune = { tones: [hz: number, seconds: number][]; loop: boolean; volume: number };

/** A file that the player gave, and its path among those that came with it. */
type Given = [path: string, file: File];

type Input =
  | [kind: "key", key: string, code: string, ctrl: boolean, shift: boolean]
  | [kind: "pad", key: string]
  | [kind: "point", x: number, y: number]
  | [kind: "click", x: number, y: number, button: string]
  | [kind: "tap", x: number, y: number, across: number, down: number]
  | [kind: "wheel", by: number]
  | [kind: "drop", ...paths: string[]];

interface News {
  frame?: Frame;
  tune?: Tune;
  pick?: boolean;
  picture?: { name: string; data: Uint8Array<ArrayBuffer> };
  hasEnded: boolean;
  hasBox: boolean;
  notices: string[];
  /** Seconds until the next step is due, if one is. */
  rest?: number;
  title: string;
  hint: string;
  isHidden: boolean;
  wantsText: boolean;
  look: string;
  squarePixels: boolean;
}

interface Calls {
  start(game: string, argv: string[]): void;
  step(events: Input[]): News;
  /** Gives the names that Python knows them by. */
  mount(files: Given[]): string[];
  pack(): Uint8Array<ArrayBuffer> | undefined;
}

/** `trouble` says why the saves are not in the browser's storage. */
type Answer = { progress: number } | { failure: string } | { value: unknown; trouble: string };

/** The build gives these to the service worker. */
declare const RELEASE: string;
declare const FILES: string[];
