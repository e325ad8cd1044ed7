// Runs Python away from the page, and answers the page's calls one after another.

import "./touch-points.js"; // Pyodide looks at the device as soon as it is imported.
import { Claim } from "./locks.js";
import { loadPyodide } from "./pyodide.mjs";
import { Mirror } from "./storage.js";

// These exist only inside the page, so their names would mean nothing to a player.
const OWN_FOLDERS = /(?<![\w/])\/(dosgames[\w-]*|dropped\/\d+|modules)\//g;

const claim = new Claim();
/** @type {string[]} The ids of the games that other tabs were playing when this call began. */
let playedElsewhere = [];
/** The fingerprint of the files in the last ZIP that the page was given to hold. */
let rescued = "";

/** @param {Answer} answer */
const tell = (answer) => postMessage(answer);

/** @param {string} name */
async function download(name) {
  const response = await fetch(name);
  if (!response.ok || !response.body) throw new Error(`${name} gave error ${response.status}`);
  return { body: response.body, size: Number(response.headers.get("Content-Length")) };
}

/** The modules, as a gzipped tar. It is not named so, lest a server unpack it. */
async function modules() {
  const { body, size } = await download("modules.bin");
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      loaded += chunk.length;
      tell({ progress: Math.min(1, loaded / size) });
      stream.enqueue(chunk);
    },
  });
  const tar = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  try {
    return new Uint8Array(await new Response(tar).arrayBuffer());
  } catch (cause) {
    throw new Error("modules.bin did not arrive whole", { cause });
  }
}

/** @param {any} fs @param {Uint8Array} tar */
function unpack(fs, tar) {
  const decoder = new TextDecoder();
  /** @param {number} at @param {number} length */
  const field = (at, length) => decoder.decode(tar.subarray(at, at + length)).split("\0")[0];
  for (let at = 0; tar[at]; ) {
    const [path, size] = [`/modules/${field(at, 100)}`, Number.parseInt(field(at + 124, 12), 8)];
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, tar.subarray(at + 512, at + 512 + size), { canOwn: true });
    at += 512 + Math.ceil(size / 512) * 512;
  }
}

/** When its WebAssembly does not load, Pyodide only logs why, and then waits for ever. */
function loggedError() {
  const { warn } = console;
  return /** @type {Promise<never>} */ (
    new Promise((_, reject) => {
      console.warn = (what, ...more) => {
        warn(what, ...more);
        if (what instanceof Error) reject(new Error(`Python did not start (${what.message})`));
      };
    })
  );
}

async function boot() {
  const tar = modules();
  const failure = loggedError();
  const loading = loadPyodide({
    env: { PYTHONPATH: "/modules", XDG_DATA_HOME: "/" },
    fsInit: async (fs) => unpack(fs, await tar),
  });
  const [python] = await Promise.all([Promise.race([loading, failure]), tar]);
  // The current folder will hold the player's files, and none of them may pass for a module.
  python.runPython("import sys; sys.path = ['/modules']");
  const fs = /** @type {any} */ (python.FS);
  const host = python.pyimport("dosgames.web.machine");
  /** @type {any} */
  let machine;
  let drops = 0;

  /** @param {any} proxy */
  function plain(proxy) {
    const value = proxy?.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
    proxy?.destroy();
    return value;
  }

  /** @type {Calls} */
  const calls = {
    start(game, argv) {
      const description = game ? python.pyimport(`${game}.game`).GAME : undefined;
      const isPlayedElsewhere = (/** @type {string} */ id) => playedElsewhere.includes(id);
      machine = host.Machine(description, python.toPy(argv), isPlayedElsewhere);
    },
    step: (events) => plain(machine.step(JSON.stringify(events))),
    describe: () => machine.describe(),
    pack: () => plain(host.pack_saves()),
    mount(files) {
      // They are read where they lie, so a CD's image takes no memory.
      const folder = `/dropped/${++drops}`;
      const blobs = files.map(([name, data]) => ({ name, data }));
      fs.mkdirTree(folder);
      fs.mount(fs.filesystems.WORKERFS, { blobs }, folder);
      fs.chdir(folder);
      for (const [path, file] of files) fs.utime(path, file.lastModified, file.lastModified);
      return [...new Set(files.map(([path]) => path.split("/")[0]))];
    },
  };
  const mirror = new Mirror(fs, ["/dosgames", "/dosgames-installation"]);
  return { calls, mirror, gameInPlay: () => machine?.game_in_play() ?? "" };
}

const booted = boot();
let turn = Promise.resolve();

/** Make a call on the latest files, and store what it changes.
 * @param {keyof Calls} name @param {unknown[]} facts */
async function callWithFiles(name, facts) {
  const { calls, mirror, gameInPlay } = await booted;
  return mirror.during(async () => {
    playedElsewhere = await claim.ofOthers();
    const value = Object(calls)[name](...facts);
    await claim.moveTo(gameInPlay());
    return value;
  });
}

/** The page ends this worker when it is left, so it is given a ZIP of what cannot be stored. */
async function handOverUnstored() {
  const { calls, mirror } = await booted;
  if (!mirror.trouble || rescued === mirror.fingerprint()) return;
  rescued = mirror.fingerprint();
  tell({ rescue: calls.pack() });
}

self.onmessage = ({ data: [name, ...facts] }) => {
  turn = turn.then(async () => {
    try {
      const { calls, mirror } = await booted;
      // A description touches no file, so it need not wait for the browser's storage.
      const value = name === "describe" ? calls.describe() : await callWithFiles(name, facts);
      await handOverUnstored();
      tell({ value, trouble: mirror.trouble, hasSaves: mirror.hasSaves });
    } catch (error) {
      if (name === "step") await claim.moveTo(""); // The game has stopped.
      console.error(error);
      const { message = String(error), type } = Object(error); // Python's have a type
      const cause = message.match(new RegExp(`^\\S*${type}: .*`, "m"))?.[0] ?? message;
      tell({ failure: cause.replace(OWN_FOLDERS, "") });
    }
  });
};
