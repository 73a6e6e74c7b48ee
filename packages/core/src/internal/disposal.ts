/** Holds native memory until `dispose()` is called or, if it was declared with `using`, until its block ends. */
export interface DisposableResource extends Disposable {
  dispose(): void;
}

/** `dispose` and `Symbol.dispose` methods that dispose `resource`. */
export function delegateDispose(resource: { dispose(): void }): DisposableResource {
  const dispose = (): void => resource.dispose();
  return { dispose, [Symbol.dispose]: dispose };
}
