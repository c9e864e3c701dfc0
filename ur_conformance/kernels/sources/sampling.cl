// A program of its own, so that a device without images can still build the others.
kernel void sample_image(global uint4 *out, read_only image2d_t image, sampler_t sampler,
                         global const float2 *coordinates) {
  size_t i = get_global_id(0);
  out[i] = read_imageui(image, sampler, coordinates[i]);
}
