/**
 * Official builds of ONNX Runtime write a device id and send usage events unless this variable is set when the library
 * loads. Call it before anything loads ONNX Runtime, transformers.js included. A value that the user has set is kept.
 */
export function disableOnnxTelemetry(): void {
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
}
