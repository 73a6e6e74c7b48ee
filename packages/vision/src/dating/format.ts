import type { DateRange } from '@kalamos/core';
import { calibrationSchema, type Calibration } from '@kalamos/core/estimates';
import type { ModelFormat } from '@kalamos/core/model-file';
import { z } from 'zod';
import { fcnnSettingsSchema, type FcnnSettings } from './models/fcnn/model.js';
import { styleSettingsSchema, type StyleSettings } from './models/style/model.js';
import { domainLimitsSchema, type DaterDomainLimits } from './out-of-domain.js';

/** A dater's errors on held-out images or papyri, in years from the midpoint of the true range. */
export interface DatingQuality {
  count: number;
  mae: number;
  /** The error of always predicting the median year of the training papyri. */
  medianGuessMae: number;
  /** `medianGuessMae − mae`, with its 95% interval unless only one papyrus was held out. */
  gain: { value: number; from?: number; to?: number };
}

/** Single images and whole papyri are validated and calibrated separately. */
export interface LevelDetails {
  quality: DatingQuality;
  calibration?: Calibration;
}

export interface ImageDaterDetails {
  settings: StyleSettings | FcnnSettings;
  /** From the earliest to the latest year of the training samples. */
  trainedOn: DateRange;
  image: LevelDetails;
  papyrus: LevelDetails;
  /** Absent if the dater has no out-of-domain detector. */
  outOfDomain?: DaterDomainLimits;
}

const levelSchema = z.object({
  quality: z.object({
    count: z.int().positive(),
    mae: z.number(),
    medianGuessMae: z.number(),
    gain: z.object({ value: z.number(), from: z.number().optional(), to: z.number().optional() }),
  }),
  calibration: calibrationSchema.optional(),
});

/** The keys of `settings` that version 2 renamed. */
interface Version1Settings {
  spread?: number;
  letters?: number;
  law?: { lasting: number; fading: number };
}

export const IMAGE_DATER_FORMAT: ModelFormat<ImageDaterDetails> = {
  kind: 'image-dater',
  version: 2,
  schema: z.object({
    settings: z.union([styleSettingsSchema, fcnnSettingsSchema]),
    trainedOn: z.object({ from: z.int(), to: z.int() }),
    image: levelSchema,
    papyrus: levelSchema,
    outOfDomain: domainLimitsSchema.optional(),
  }),
  upgrade(_, { details, tensors }) {
    const { spread, letters, law, ...unchanged } = (details as { settings: Version1Settings }).settings;
    const likelihood = law && { ...law, baseVariance: law.lasting, samplingVariance: law.fading };
    const settings = { ...unchanged, residualRmse: spread, classCount: letters, likelihood };
    return { details: { ...(details as object), settings }, tensors };
  },
};
