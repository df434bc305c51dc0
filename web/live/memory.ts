const decoder = new TextDecoder();

/** Reads a module's memory. The views are good only until the module next runs. */
export class Memory {
  source?: WebAssembly.Memory;

  bytes(address: number, size: number): Uint8Array {
    return new Uint8Array(this.source!.buffer, address, size);
  }

  text(address: number, size: number): string {
    return decoder.decode(this.bytes(address, size));
  }

  floats(address: number, count: number): Float32Array {
    return new Float32Array(this.source!.buffer, address, count);
  }

  doubles(address: number, count: number): Float64Array {
    return new Float64Array(this.source!.buffer, address, count);
  }
}
