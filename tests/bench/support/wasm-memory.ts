import { createRequire } from "node:module";
import type * as Bastion from "screeps-bastion";

interface Instance {
  exports: Record<string, unknown>;
}

/** Node's typings leave this global out. */
declare const WebAssembly: {
  Instance: new (...args: unknown[]) => Instance;
  Memory: new () => { buffer: ArrayBuffer };
};

export interface Watched {
  bastion: typeof Bastion;
  /** The largest memory of any instance so far. WebAssembly memory never shrinks. */
  peakBytes: () => number;
  instances: () => number;
}

/** Runs `use` on a newly loaded copy of the package, watching the instances that it creates. */
export function watchMemory<T>(use: (watched: Watched) => T): T {
  const { Instance, Memory } = WebAssembly;
  const memories: InstanceType<typeof Memory>[] = [];
  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, args: unknown[]) {
      const instance = new Instance(...args);
      memories.push(...Object.values(instance.exports).filter((item) => item instanceof Memory));
      return instance;
    },
  });

  function peakBytes(): number {
    if (memories.length === 0) throw new Error("The package has exported no WebAssembly memory.");
    return memories.reduce((peak, { buffer }) => Math.max(peak, buffer.byteLength), 0);
  }

  try {
    const load = createRequire(__filename);
    Reflect.deleteProperty(load.cache, load.resolve("screeps-bastion"));
    const bastion = load("screeps-bastion") as typeof Bastion;
    return use({ bastion, peakBytes, instances: () => memories.length });
  } finally {
    WebAssembly.Instance = Instance;
  }
}
