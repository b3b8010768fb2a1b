// What the compiled program offers. Its functions are in game/main_web.cpp.

export interface Program {
  start(locales: readonly string[], link: string, game: string, started: number, appleKeys: boolean): void;
  /** Returns the seconds until the next step is due. */
  step(): number;
  redraw(): void;
  setVisible(visible: boolean): void;
  type(erased: number, text: string): void;
  fit(width: number, height: number, pixelsPerPoint: number, fullScreen: boolean): void;
  reopenCanvas(): void;
  completeFont(name: string, bytes: Uint8Array): void;
  goBack(): void;
  paste(text: string): void;
  openFiles(paths: string[]): void;
  refuseFile(name: string, tooLarge: boolean): void;
  refuseClipboard(): void;
  awaitConnection(): void;
  settle(question: number, value: unknown, error: string): void;
  /** Emscripten's files, which are in memory. */
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    unlink(path: string): void;
  };
}

export interface Options {
  host: object;
  canvas: HTMLCanvasElement;
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): object;
  onAbort(cause: unknown): void;
}

export default function createProgram(options: Options): Promise<Program>;
