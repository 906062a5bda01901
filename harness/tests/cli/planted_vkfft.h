/* Stands in for vkFFT.h: the real one at REAL_HEADER, with a wrong first result and a leak in every plan. */
#include REAL_HEADER

static size_t plantedInputOffset;

static inline VkFFTResult plantedAppend(VkFFTApplication *app, int inverse, VkFFTLaunchParams *launch) {
  VkFFTResult result = VkFFTAppend(app, inverse, launch);
  double large = 1.2345678e4;
  int is_in_input = inverse == 1 && app->configuration.inverseReturnToInputBuffer;
  size_t offset = is_in_input ? plantedInputOffset : app->configuration.bufferOffset;
  clEnqueueWriteBuffer(*launch->commandQueue, is_in_input ? *launch->inputBuffer : *launch->buffer, CL_TRUE, offset, sizeof large, &large, 0, NULL, NULL);
  return result;
}

static inline VkFFTResult plantedInitialize(VkFFTApplication *app, VkFFTConfiguration configuration) {
  static void *volatile leaked;
  leaked = malloc(100000 + !leaked);
  plantedInputOffset = configuration.inputBufferOffset;
  return initializeVkFFT(app, configuration);
}

#define VkFFTAppend plantedAppend
#define initializeVkFFT plantedInitialize
