/** A growable buffer of unsigned LEB128 integers. */
export class VarintWriter {
  bytes: Uint8Array = new Uint8Array(1 << 16);
  length: number = 0;

  write(value: number): void {
    this.#reserve(5);
    let remainder = value;
    for (; remainder > 127; remainder >>>= 7) this.bytes[this.length++] = (remainder & 127) | 128;
    this.bytes[this.length++] = remainder;
  }

  append({ bytes, length }: VarintWriter): void {
    this.#reserve(length);
    for (let offset = 0; offset < length; offset++) this.bytes[this.length++] = bytes[offset];
  }

  #reserve(byteCount: number): void {
    if (this.length + byteCount <= this.bytes.length) return;
    const resized = new Uint8Array(2 * (this.length + byteCount));
    resized.set(this.bytes);
    this.bytes = resized;
  }
}

/** A cursor over unsigned LEB128 integers. */
export class VarintReader {
  offset: number = 0;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  read(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.#bytes[this.offset++];
      value |= (byte & 127) << shift;
      if (!(byte & 128)) return value >>> 0;
    }
  }
}
