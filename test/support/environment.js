import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const BUILT_INS = `Array, Boolean, Error, JSON, Map, Math, Number, Object, Reflect, RegExp, Set, String, Symbol,
  WeakMap, Float64Array, Int32Array, Uint8Array, Uint16Array, Uint32Array`;

/**
 * In a `vm` context, each use of a global is a call into C++, which slows every hot loop under jest. A constant of
 * the same name in the context's script scope is found first, and costs nothing.
 */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }
}
