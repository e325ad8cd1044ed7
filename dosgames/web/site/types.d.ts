/** What passes between the page and its worker. `machine.py` has the other end. */

type Frame = { width: number; height: number; pixels: Uint8Array; palette: number[] };
type Tune = { tones: [hz: number, seconds: number][]; loop: boolean; volume: number };

/** A file that the player gave, and its path among those that came with it. */
type Given = [path: string, file: File];

/** Where a finger went down and up, and how far it reaches, in the picture's pixels. */
type TouchPlaces = [downX: number, downY: number, upX: number, upY: number, x: number, y: number];

type Input =
  | [kind: "key", key: string, code: string, ctrl: boolean, shift: boolean]
  | [kind: "pad", key: string]
  | [kind: "point", x: number, y: number]
  | [kind: "click", x: number, y: number, button: string]
  | [kind: "touch", question: string, ...places: TouchPlaces]
  | [kind: "choose", question: string, part: string, name: string]
  | [kind: "type", question: string, text: string]
  | [kind: "device", device: "touch" | "mouse"]
  | [kind: "blinking", isAllowed: boolean]
  | [kind: "dismiss"]
  | [kind: "notify", text: string]
  | [kind: "wheel", by: number]
  | [kind: "drop", ...paths: string[]];

type Give = (event: Input) => void;

/** `dosgames/ibmpc/question.py` says what the fields of a question and a dialog mean. */
type Asked = Question | Dialog | null;
type Weight = "usual" | "ends the turn" | "erases";
type Line = { text: string; canPick: boolean };
type Section = { heading: string; lines: Line[] };
type TextEntry = { label: string; value: string; longest: number; isNumber: boolean };
type Chart = { heights: number[]; successes: boolean[]; goal: number };
type DialogItem = { label: string; value: string; note: string; key: string; weight: Weight };
type Press = (action: Action) => void;

interface Action {
  label: string;
  name: string;
  weight: Weight;
  isEnabled: boolean;
  isOn: boolean | null;
  repeats: boolean;
}

interface Question {
  type: "question";
  kind: string;
  news: string;
  asks: string;
  columns: number;
  picks: Action[];
  main: (Action | null)[];
  more: Action[];
  sections: Section[];
  entry: TextEntry | null;
}

interface Dialog {
  type: "dialog";
  kind: string;
  title: string;
  text: string[];
  cursor: number;
  chart: Chart | null;
  items: DialogItem[];
}

type Shared = { line: string; day: string };
/** How the latest first tries have ended, by their dates. */
type Outcomes = Record<string, string>;

interface News {
  frame?: Frame;
  tune?: Tune;
  pick?: boolean;
  share?: Shared;
  /** By the games' names. */
  days?: Record<string, Outcomes>;
  picture?: { name: string; data: Uint8Array<ArrayBuffer> };
  hasEnded: boolean;
  isListening: boolean;
  /** Whether the game has yet to take some of its input. */
  hasInput: boolean;
  /** A result has been counted, and play has not gone on since. It comes when it changes. */
  isGameOver?: boolean;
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
  /** Gives an `Asked` as JSON. */
  describe(): string;
  /** Gives the names that Python knows them by. */
  mount(files: Given[]): string[];
  pack(): Uint8Array<ArrayBuffer> | undefined;
}

/** `trouble` says why the saves are not in the browser's storage. */
type Answer =
  | { progress: number }
  | { failure: string }
  | { rescue: ReturnType<Calls["pack"]> }
  | { value: unknown; trouble: string; hasSaves: boolean };

/** Only some browsers have these. */
interface Navigator {
  audioSession?: { type: string };
  keyboard?: { lock(keys: string[]): Promise<void> };
}
interface FullscreenOptions {
  keyboardLock?: "browser" | "none";
}

/** The build gives these to the service worker. */
declare const RELEASE: string;
declare const FILES: string[];
