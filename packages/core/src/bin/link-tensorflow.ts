#!/usr/bin/env node
// The stock libtensorflow of @tensorflow/tfjs-node-gpu needs CUDA 11, and silently uses the CPU with anything newer.
// This command compiles that package's binding against conda-forge's current build instead.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { getErrorMessage } from '../error.js';

const PACKAGE_NAME = '@tensorflow/tfjs-node-gpu';
const LIBTENSORFLOW_VERSION = '2.19.1';

const USAGE = `Links ${PACKAGE_NAME} against libtensorflow ${LIBTENSORFLOW_VERSION}: kalamos-link-tensorflow [options]

Run it in your project, after npm install --ignore-scripts ${PACKAGE_NAME}. It needs Linux, micromamba and g++.

  --prefix DIRECTORY  where libtensorflow and CUDA are installed (default: .libtensorflow)
  --cpu               links the CPU build`;

function runCommand(command: string, parameters: string[], env?: Record<string, string>): void {
  execFileSync(command, parameters, { stdio: 'inherit', env: { ...process.env, ...env } });
}

function installLibtensorflow(prefix: string, build: 'cpu' | 'cuda'): void {
  if (existsSync(join(prefix, 'lib/libtensorflow.so'))) return;
  const specification = `libtensorflow=${LIBTENSORFLOW_VERSION}=${build}*`;
  // The override lets a machine without a driver, such as a cluster's login node, install the CUDA build.
  runCommand('micromamba', ['create', '--yes', '--prefix', prefix, '-c', 'conda-forge', specification], {
    CONDA_OVERRIDE_CUDA: process.env.CONDA_OVERRIDE_CUDA ?? '12.9',
  });
}

function compileBinding(packageDirectory: string, prefix: string): void {
  const outputDirectory = join(packageDirectory, 'lib/napi-v8');
  mkdirSync(outputDirectory, { recursive: true });
  runCommand(process.env.CXX ?? 'g++', [
    ...['-std=c++23', '-O1', '-w', '-shared', '-fPIC', '-DNAPI_VERSION=8', '-DNODE_GYP_MODULE_NAME=tfjs_binding'],
    ...[`-I${join(dirname(process.execPath), '../include/node')}`, `-I${prefix}/include`],
    ...['tfjs_backend.cc', 'tfjs_binding.cc'].map((file) => join(packageDirectory, 'binding', file)),
    ...[`-L${prefix}/lib`, `-Wl,-rpath,${prefix}/lib`, '-ltensorflow', '-ltensorflow_framework'],
    ...['-o', join(outputDirectory, 'tfjs_binding.node')],
  ]);
}

/** Loads the binding in a new process, which prints the device that it found. */
function checkBinding(packageDirectory: string, env: Record<string, string>): void {
  const program = `
    const { isUsingGpuDevice } = require(${JSON.stringify(packageDirectory)}).backend();
    console.log('The binding loads, and uses ' + (isUsingGpuDevice ? 'a GPU.' : 'the CPU.'));`;
  runCommand(process.execPath, ['--eval', program], { ...env, TF_CPP_MIN_LOG_LEVEL: '2' });
}

try {
  const { values } = parseArgs({
    options: {
      prefix: { type: 'string', default: '.libtensorflow' },
      cpu: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(USAGE);
  } else {
    const prefix = resolve(values.prefix);
    const packageDirectory = dirname(createRequire(resolve('index.js')).resolve(`${PACKAGE_NAME}/package.json`));
    installLibtensorflow(prefix, values.cpu ? 'cpu' : 'cuda');
    compileBinding(packageDirectory, prefix);
    // Node loads the system's libstdc++ first, which can be older than the one that libtensorflow needs.
    const preload = join(prefix, 'lib/libstdc++.so.6');
    checkBinding(packageDirectory, { LD_PRELOAD: preload });
    console.log(`Run your programs with LD_PRELOAD=${preload}`);
  }
} catch (error) {
  console.error(`${getErrorMessage(error)}\n\n${USAGE}`);
  process.exitCode = 1;
}
