import { parseArgs, type ParseArgsConfig } from 'node:util';
import { createEngine, type Engine, type EngineOptions, KalamosError, getErrorMessage } from '@kalamos/core';

type Arguments<Options extends ParseArgsConfig['options']> = ReturnType<
  typeof parseArgs<{ options: Options; allowPositionals: true }>
>;

/** Ends the script with a message for its user, and no stack. */
export function exitWithError(message: string): never {
  console.error(message);
  process.exit(1);
}

/** The script's arguments. It answers `--help`, and from here on a fault in the user's input shows as its message. */
export function readArguments<const Options extends ParseArgsConfig['options']>(
  help: string,
  options: Options,
): Arguments<Options> {
  if (process.argv.includes('--help')) {
    console.log(help);
    process.exit(0);
  }
  process.on('uncaughtExceptionMonitor', (error) => error instanceof KalamosError && exitWithError(error.message));
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return exitWithError(`${getErrorMessage(error)}\n\n${help}`);
  }
}

/** The `--device` option of the training scripts, and its line of help. */
export const DEVICE_ARGUMENT = { device: { type: 'string' } } as const;
export const DEVICE_HELP = '--device NAME  cpu, cuda, webgpu, or gpu for the best GPU that works';

export function createEngineForDevice(device: string | undefined): Promise<Engine> {
  return createEngine({ device: device as EngineOptions['device'] });
}
