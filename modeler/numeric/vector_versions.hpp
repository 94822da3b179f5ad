#pragma once

// The loader picks the widest version that the processor has. Arm's baseline has vectors already.
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__)
#define SCALESCOUT_VECTOR_VERSIONS [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define SCALESCOUT_VECTOR_VERSIONS
#endif
