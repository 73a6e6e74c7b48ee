export type { BatchMaker } from './batches.js';
export type { EpochRecord } from './checkpoint.js';
export { CHECKPOINT_OPTION, type CheckpointOptions, type FitOptions } from './options.js';
export { fit, type FitResult, type TrainingTask, type Validation } from './fit.js';
export { muon, type MuonOptions } from './muon.js';
export { adam, adamW, type AdamOptions, type Optimizer } from './optimizers.js';
export { oneCycle, reduceOnPlateau, type OneCycleOptions, type PlateauOptions, type Schedule } from './schedules.js';
export type { Loss, OptimizerChoice, Phase } from './step.js';
