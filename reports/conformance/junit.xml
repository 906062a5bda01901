<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="fftfuzz" tests="3136" skipped="107" failures="0" errors="0">
    <testsuite name="Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" tests="76" skipped="17" errors="0" failures="0">
        <testcase name="n=1" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.670"/>
        <testcase name="n=64" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.568"/>
        <testcase name="n=27,dir=inv,batch=5,data=impulse" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.595"/>
        <testcase name="n=25,prec=f64,place=in,data=tone" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.594"/>
        <testcase name="n=49,in=planar,data=ramp" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.587"/>
        <testcase name="n=11,out=planar,scale=0.5,data=constant" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.443"/>
        <testcase name="n=13,place=in,in=planar,data=wide" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.329"/>
        <testcase name="n=6,batch=3,istride=3,ostride=2,idist=1,odist=15" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.211"/>
        <testcase name="n=16,batch=2048,in=planar,out=planar" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.378"/>
        <testcase name="n=6,batch=3,ostride=3,idist=7,odist=1" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.195"/>
        <testcase name="n=3x5,istride=5x1,ostride=1x4" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.406"/>
        <testcase name="n=3x5,prec=f64,istride=1x4,ostride=5x1" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.301"/>
        <testcase name="n=2x3x4,dir=inv,istride=2x4x12" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.574"/>
        <testcase name="n=6,kind=r2c,batch=3,place=in" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.164"/>
        <testcase name="n=33,tmp=user" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.647"/>
        <testcase name="n=9,kind=c2r,batch=2,in=planar" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.391"/>
        <testcase name="n=33,kind=r2c,out=planar" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.515"/>
        <testcase name="n=33,kind=c2r,place=in" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.407"/>
        <testcase name="n=8192,kind=r2c" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="2.108"/>
        <testcase name="n=4x6,kind=r2c,prec=f64" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.816"/>
        <testcase name="n=4x3x2,kind=c2r" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.953"/>
        <testcase name="n=5000,out=planar" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="3.616"/>
        <testcase name="n=64x32,transposed" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.088">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,place=in" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.290"/>
        <testcase name="n=6561,place=in,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="3.243"/>
        <testcase name="n=8192,place=in,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.464">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=10,pre=scalar,post=struct" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.335"/>
        <testcase name="n=6,kind=r2c,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.138"/>
        <testcase name="n=5,prec=f64,in=planar,out=planar,pre=struct,post=scalar" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.505"/>
        <testcase name="n=6,kind=c2r,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.203"/>
        <testcase name="n=2,batch=64,pre=local,post=local" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.139"/>
        <testcase name="n=4096,kind=c2r" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.350"/>
        <testcase name="n=4096,kind=r2c" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.131"/>
        <testcase name="n=4,kind=r2c,prec=f64" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.181"/>
        <testcase name="n=70,kind=c2r,prec=f64" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.277"/>
        <testcase name="n=2x4" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.236"/>
        <testcase name="n=8x8" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.468"/>
        <testcase name="n=131072x2" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.854"/>
        <testcase name="n=15x15" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.797"/>
        <testcase name="n=128x128" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.518">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8192" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.212"/>
        <testcase name="n=1048576" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.231">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=25x25x25" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.825"/>
        <testcase name="n=1000" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.162">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.458"/>
        <testcase name="n=8" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.086">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=200x200,place=in" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="3.343"/>
        <testcase name="n=64x32,post=mul,transposed" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.794">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=131072,ostride=2" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.111">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed" type="crash">finding crash-n131072-ostride-2-762911
fftfuzz check n=131072,ostride=2 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,kind=r2c,post=local" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.113">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n1-r2c-post-local-152d08
fftfuzz check n=1,kind=r2c,post=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,post=mul,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="3.339">
            <skipped message="known: wrong: data[19685] is -202.17973, expected -73.221855" type="wrong">finding wrong-n6561-batch-2-place-in-post-mul-nomemall-fb5987
fftfuzz check n=6561,batch=2,place=in,post=mul,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3072,prec=f64,place=in,idist=3075,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="2.477">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global double4 *__private&apos; with an expression of type &apos;__global double2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,idist=6564,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="3.961">
            <skipped message="known: wrong: 12630 of 26244 values are NaN or infinite: data[13128] is NaN, expected 44.47846" type="wrong">finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.150">
            <skipped message="known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed" type="crash">finding crash-n2401x2-f64-place-in-istride-1x2403-nome-0d79d1
fftfuzz check n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8192,pre=local" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.197">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n8192-pre-local-d6ab8a
fftfuzz check n=8192,pre=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x8192,kind=c2r,idist=8193,tmp=user" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="2.504">
            <skipped message="known: stray-write: tmp[65536] was written, past the buffer&apos;s 65536 values" type="stray-write">finding stray-write-n1x8192-c2r-idist-8193-tmp-user-b30354
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:exchange-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.634"/>
        <testcase name="shipped:exchange-large.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.147"/>
        <testcase name="shipped:exchange-offset-1.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.167"/>
        <testcase name="shipped:exchange-offset-3-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.245"/>
        <testcase name="shipped:exchange-small.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.197"/>
        <testcase name="shipped:exchange.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.214"/>
        <testcase name="shipped:transpose-global-interleaved-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.302"/>
        <testcase name="shipped:transpose-global-interleaved-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.496"/>
        <testcase name="shipped:transpose-global-planar-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.366"/>
        <testcase name="shipped:transpose-global-planar-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.263"/>
        <testcase name="shipped:transpose-global-real-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.255"/>
        <testcase name="shipped:transpose-global-real-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.333"/>
        <testcase name="shipped:transpose-local-interleaved-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.332"/>
        <testcase name="shipped:transpose-local-planar-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.249"/>
        <testcase name="shipped:transpose-local-interleaved-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.432"/>
        <testcase name="shipped:transpose-local-real-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.244"/>
        <testcase name="shipped:transpose-local-planar-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.353"/>
        <testcase name="shipped:transpose-local-real-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.245"/>
        <testcase name="n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.412">
            <skipped message="known: wrong: out[114] is -1.1905291, expected 3.3009806" type="wrong">finding wrong-n4x2x2-r2c-istride-1x100x8-ostride-1x50x-f7c73f
fftfuzz check n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x243000,prec=f64,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.509">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed" type="crash">finding crash-n2x243000-f64-nomemalloc-b944a2
fftfuzz check n=2x243000,prec=f64,nomemalloc --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
    </testsuite>
    <testsuite name="NVIDIA CUDA 580.178.04: NVIDIA H200" tests="2756" skipped="18" errors="0" failures="0">
        <testcase name="n=1" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.747"/>
        <testcase name="n=6,kind=r2c,batch=3,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.769"/>
        <testcase name="n=6,batch=3,istride=3,ostride=2,idist=1,odist=15" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.777"/>
        <testcase name="n=6,batch=3,ostride=3,idist=7,odist=1" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.782"/>
        <testcase name="n=9,kind=c2r,batch=2,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.795"/>
        <testcase name="n=16,batch=2048,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.808"/>
        <testcase name="n=11,out=planar,scale=0.5,data=constant" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.825"/>
        <testcase name="n=64x32,transposed" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.001">
            <skipped message="unsupported: clfftBakePlan returned 4098 (CLFFT_TRANSPOSED_NOTIMPLEMENTED)"/>
        </testcase>
        <testcase name="n=27,dir=inv,batch=5,data=impulse" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.829"/>
        <testcase name="n=64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.836"/>
        <testcase name="n=13,place=in,in=planar,data=wide" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.844"/>
        <testcase name="n=25,prec=f64,place=in,data=tone" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.851"/>
        <testcase name="n=3x5,istride=5x1,ostride=1x4" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.871"/>
        <testcase name="n=3x5,prec=f64,istride=1x4,ostride=5x1" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.870"/>
        <testcase name="n=49,in=planar,data=ramp" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.925"/>
        <testcase name="n=33,tmp=user" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.923"/>
        <testcase name="n=2x3x4,dir=inv,istride=2x4x12" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.978"/>
        <testcase name="n=6,kind=r2c,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.148"/>
        <testcase name="n=6,kind=c2r,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.160"/>
        <testcase name="n=5,prec=f64,in=planar,out=planar,pre=struct,post=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.185"/>
        <testcase name="n=10,pre=scalar,post=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.206"/>
        <testcase name="n=2,batch=64,pre=local,post=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.131"/>
        <testcase name="n=33,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.326"/>
        <testcase name="n=33,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.320"/>
        <testcase name="n=4,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.155"/>
        <testcase name="n=64x64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.435"/>
        <testcase name="n=2x4" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.224"/>
        <testcase name="n=4x6,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.568"/>
        <testcase name="n=8x8" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.315"/>
        <testcase name="n=4x3x2,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.739"/>
        <testcase name="n=4096,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.651"/>
        <testcase name="n=4096,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.662"/>
        <testcase name="n=64x32,post=mul,transposed" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.001">
            <skipped message="unsupported: clfftBakePlan returned 4098 (CLFFT_TRANSPOSED_NOTIMPLEMENTED)"/>
        </testcase>
        <testcase name="n=4,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.130"/>
        <testcase name="n=15x15" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.644"/>
        <testcase name="n=8" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.147"/>
        <testcase name="n=8192" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.592"/>
        <testcase name="n=128x128" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.696"/>
        <testcase name="n=25x25x25" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.642"/>
        <testcase name="n=8192,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.238"/>
        <testcase name="n=1000" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.872"/>
        <testcase name="n=8192,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.420"/>
        <testcase name="n=6561,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.534"/>
        <testcase name="n=131072x2" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.386"/>
        <testcase name="n=70,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.522"/>
        <testcase name="n=32" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.213"/>
        <testcase name="n=32,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.262"/>
        <testcase name="n=5000,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.967"/>
        <testcase name="n=32,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.325"/>
        <testcase name="n=32,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.294"/>
        <testcase name="n=32,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.286"/>
        <testcase name="n=32,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.262"/>
        <testcase name="n=32,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.243"/>
        <testcase name="n=32,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.252"/>
        <testcase name="n=200x200,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.834"/>
        <testcase name="n=1048576" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.936"/>
        <testcase name="n=32,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.330"/>
        <testcase name="n=32,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.302"/>
        <testcase name="n=32,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.261"/>
        <testcase name="n=32,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.286"/>
        <testcase name="n=32,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.251"/>
        <testcase name="n=32,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.307"/>
        <testcase name="n=32,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.273"/>
        <testcase name="n=32,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.220"/>
        <testcase name="n=32,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.301"/>
        <testcase name="n=32,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.239"/>
        <testcase name="n=32,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.253"/>
        <testcase name="n=32,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.278"/>
        <testcase name="n=32,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.282"/>
        <testcase name="n=32,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.266"/>
        <testcase name="n=32,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.288"/>
        <testcase name="n=32,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.249"/>
        <testcase name="n=32,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.306"/>
        <testcase name="n=1,kind=r2c,post=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.902">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n1-r2c-post-local-152d08
fftfuzz check n=1,kind=r2c,post=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=32,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.297"/>
        <testcase name="n=32,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.265"/>
        <testcase name="n=32,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.279"/>
        <testcase name="n=32,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.261"/>
        <testcase name="n=32,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.265"/>
        <testcase name="n=32,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.254"/>
        <testcase name="n=131072,ostride=2" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.470">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed" type="crash">finding crash-n131072-ostride-2-762911
fftfuzz check n=131072,ostride=2 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=32,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.276"/>
        <testcase name="n=32,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.269"/>
        <testcase name="n=32,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.253"/>
        <testcase name="n=32,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.244"/>
        <testcase name="n=32,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.246"/>
        <testcase name="n=32,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.273"/>
        <testcase name="n=32,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.266"/>
        <testcase name="n=32,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.271"/>
        <testcase name="n=32,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.310"/>
        <testcase name="n=32,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.233"/>
        <testcase name="n=32,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.235"/>
        <testcase name="n=32,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.289"/>
        <testcase name="n=32,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.292"/>
        <testcase name="n=32,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.294"/>
        <testcase name="n=32,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.309"/>
        <testcase name="n=8192,pre=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.372">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n8192-pre-local-d6ab8a
fftfuzz check n=8192,pre=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=32,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.309"/>
        <testcase name="n=32,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.298"/>
        <testcase name="n=32,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.273"/>
        <testcase name="n=32,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.226"/>
        <testcase name="n=32,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.339"/>
        <testcase name="n=32,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.212"/>
        <testcase name="n=32,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.214"/>
        <testcase name="n=32,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.240"/>
        <testcase name="n=32,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.222"/>
        <testcase name="n=32,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.195"/>
        <testcase name="n=32,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.239"/>
        <testcase name="n=32,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.207"/>
        <testcase name="n=32,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.233"/>
        <testcase name="n=32,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.274"/>
        <testcase name="n=32,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.277"/>
        <testcase name="n=32,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.239"/>
        <testcase name="n=32,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.238"/>
        <testcase name="n=32,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.213"/>
        <testcase name="n=32,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.247"/>
        <testcase name="n=32,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.231"/>
        <testcase name="n=32,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.237"/>
        <testcase name="n=2x243000,prec=f64,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.547">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed" type="crash">finding crash-n2x243000-f64-nomemalloc-b944a2
fftfuzz check n=2x243000,prec=f64,nomemalloc --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=32,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.288"/>
        <testcase name="n=32,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.270"/>
        <testcase name="n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.014">
            <skipped message="known: wrong: out[114] is -1.1905291, expected 3.3009806" type="wrong">finding wrong-n4x2x2-r2c-istride-1x100x8-ostride-1x50x-f7c73f
fftfuzz check n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=32,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.249"/>
        <testcase name="n=32,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.258"/>
        <testcase name="n=32,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.207"/>
        <testcase name="n=32,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.257"/>
        <testcase name="n=32,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.219"/>
        <testcase name="n=32,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.230"/>
        <testcase name="n=32,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.261"/>
        <testcase name="n=32,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.221"/>
        <testcase name="n=32,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.203"/>
        <testcase name="n=32,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.251"/>
        <testcase name="n=1x8192,kind=c2r,idist=8193,tmp=user" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.977">
            <skipped message="known: stray-write: tmp[65536] was written, past the buffer&apos;s 65536 values" type="stray-write">finding stray-write-n1x8192-c2r-idist-8193-tmp-user-b30354
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=32,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.210"/>
        <testcase name="n=32,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.191"/>
        <testcase name="n=32,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.213"/>
        <testcase name="n=32,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.199"/>
        <testcase name="n=32,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.201"/>
        <testcase name="n=32,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.211"/>
        <testcase name="n=32,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.227"/>
        <testcase name="n=32,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.207"/>
        <testcase name="n=32,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.214"/>
        <testcase name="n=32,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.209"/>
        <testcase name="n=32,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.219"/>
        <testcase name="n=32,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.204"/>
        <testcase name="n=32,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.203"/>
        <testcase name="n=32,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.205"/>
        <testcase name="n=32,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.202"/>
        <testcase name="n=32,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.249"/>
        <testcase name="n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.093">
            <skipped message="known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed" type="crash">finding crash-n2401x2-f64-place-in-istride-1x2403-nome-0d79d1
fftfuzz check n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1024,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.385"/>
        <testcase name="n=6561,batch=2,place=in,idist=6564,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.770">
            <skipped message="known: wrong: 12630 of 26244 values are NaN or infinite: data[13128] is NaN, expected 44.47846" type="wrong">finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1024" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.409"/>
        <testcase name="n=6561,batch=2,place=in,post=mul,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.795">
            <skipped message="known: wrong: data[19685] is -202.17973, expected -73.221855" type="wrong">finding wrong-n6561-batch-2-place-in-post-mul-nomemall-fb5987
fftfuzz check n=6561,batch=2,place=in,post=mul,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1024,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.432"/>
        <testcase name="n=1024,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.423"/>
        <testcase name="n=3072,prec=f64,place=in,idist=3075,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.233">
            <skipped message="known: wrong: 6016 of 6144 values are NaN or infinite: data[0] is NaN, expected -7.582568600079249" type="wrong">finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1024,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.435"/>
        <testcase name="n=1024,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.446"/>
        <testcase name="n=1024,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.407"/>
        <testcase name="n=1024,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.409"/>
        <testcase name="n=1024,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.407"/>
        <testcase name="n=1024,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.434"/>
        <testcase name="n=1024,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.401"/>
        <testcase name="n=1024,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.382"/>
        <testcase name="n=1024,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.405"/>
        <testcase name="n=1024,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.386"/>
        <testcase name="n=1024,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.389"/>
        <testcase name="n=1024,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.414"/>
        <testcase name="n=1024,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.422"/>
        <testcase name="n=1024,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.423"/>
        <testcase name="n=1024,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.452"/>
        <testcase name="n=1024,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.427"/>
        <testcase name="n=1024,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.463"/>
        <testcase name="n=1024,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.430"/>
        <testcase name="n=32,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.270"/>
        <testcase name="n=1024,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.435"/>
        <testcase name="n=1024,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.408"/>
        <testcase name="n=1024,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.438"/>
        <testcase name="n=1024,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.416"/>
        <testcase name="n=1024,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.397"/>
        <testcase name="n=1024,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.446"/>
        <testcase name="n=1024,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.426"/>
        <testcase name="n=1024,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.407"/>
        <testcase name="n=1024,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.421"/>
        <testcase name="n=1024,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.418"/>
        <testcase name="n=1024,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.431"/>
        <testcase name="n=1024,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.414"/>
        <testcase name="n=1024,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.437"/>
        <testcase name="n=1024,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.397"/>
        <testcase name="n=1024,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.431"/>
        <testcase name="n=1024,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.398"/>
        <testcase name="n=1024,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.384"/>
        <testcase name="n=1024,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.328"/>
        <testcase name="n=1024,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.422"/>
        <testcase name="n=1024,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.309"/>
        <testcase name="n=1024,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.353"/>
        <testcase name="n=1024,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.433"/>
        <testcase name="n=1024,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.428"/>
        <testcase name="n=1024,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.421"/>
        <testcase name="n=1024,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.403"/>
        <testcase name="n=1024,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.622"/>
        <testcase name="n=1024,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.429"/>
        <testcase name="n=1024,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.328"/>
        <testcase name="n=1024,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.325"/>
        <testcase name="n=1024,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.360"/>
        <testcase name="n=1024,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.343"/>
        <testcase name="n=1024,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.370"/>
        <testcase name="n=1024,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.339"/>
        <testcase name="n=1024,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.349"/>
        <testcase name="n=1024,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.317"/>
        <testcase name="n=1024,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.325"/>
        <testcase name="n=1024,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.332"/>
        <testcase name="n=1024,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.336"/>
        <testcase name="n=1024,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.350"/>
        <testcase name="n=1024,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.351"/>
        <testcase name="n=1024,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.360"/>
        <testcase name="n=1024,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.388"/>
        <testcase name="n=1024,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.367"/>
        <testcase name="n=1024,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.374"/>
        <testcase name="n=1024,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.365"/>
        <testcase name="n=1024,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.330"/>
        <testcase name="n=1024,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.339"/>
        <testcase name="n=1024,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.384"/>
        <testcase name="n=1024,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.301"/>
        <testcase name="n=1024,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.363"/>
        <testcase name="n=1024,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.327"/>
        <testcase name="n=1024,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.342"/>
        <testcase name="n=1024,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.345"/>
        <testcase name="n=1024,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.329"/>
        <testcase name="n=1024,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.328"/>
        <testcase name="n=1024,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.351"/>
        <testcase name="n=1024,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.328"/>
        <testcase name="n=1024,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.336"/>
        <testcase name="n=1024,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.338"/>
        <testcase name="n=1024,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.344"/>
        <testcase name="n=1024,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.330"/>
        <testcase name="n=1024,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.349"/>
        <testcase name="n=1024,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.348"/>
        <testcase name="n=1024,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.337"/>
        <testcase name="n=1024,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.313"/>
        <testcase name="n=1024,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.351"/>
        <testcase name="n=1024,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.346"/>
        <testcase name="n=1024,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.363"/>
        <testcase name="n=1024,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.337"/>
        <testcase name="n=1024,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.356"/>
        <testcase name="n=1024,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.360"/>
        <testcase name="n=1024,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.356"/>
        <testcase name="n=1024,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.330"/>
        <testcase name="n=1024,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.329"/>
        <testcase name="n=4096" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.812"/>
        <testcase name="n=4096,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.807"/>
        <testcase name="n=4096,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.837"/>
        <testcase name="n=4096,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.791"/>
        <testcase name="n=4096,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.845"/>
        <testcase name="n=4096,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.861"/>
        <testcase name="n=4096,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.864"/>
        <testcase name="n=4096,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.852"/>
        <testcase name="n=4096,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.881"/>
        <testcase name="n=4096,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.876"/>
        <testcase name="n=4096,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.865"/>
        <testcase name="n=4096,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.878"/>
        <testcase name="n=4096,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.848"/>
        <testcase name="n=4096,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.876"/>
        <testcase name="n=4096,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.871"/>
        <testcase name="n=4096,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.883"/>
        <testcase name="n=4096,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.416"/>
        <testcase name="n=4096,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.426"/>
        <testcase name="n=4096,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.426"/>
        <testcase name="n=4096,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.411"/>
        <testcase name="n=4096,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.432"/>
        <testcase name="n=4096,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.423"/>
        <testcase name="n=4096,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.415"/>
        <testcase name="n=4096,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.798"/>
        <testcase name="n=4096,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.431"/>
        <testcase name="n=4096,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.021"/>
        <testcase name="n=4096,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.008"/>
        <testcase name="n=4096,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.008"/>
        <testcase name="n=4096,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.004"/>
        <testcase name="n=4096,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.826"/>
        <testcase name="n=4096,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.845"/>
        <testcase name="n=4096,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.241"/>
        <testcase name="n=4096,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.178"/>
        <testcase name="n=4096,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.238"/>
        <testcase name="n=4096,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.259"/>
        <testcase name="n=4096,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.248"/>
        <testcase name="n=4096,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.085"/>
        <testcase name="n=4096,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.253"/>
        <testcase name="n=4096,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.877"/>
        <testcase name="n=4096,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.077"/>
        <testcase name="n=4096,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.249"/>
        <testcase name="n=4096,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.081"/>
        <testcase name="n=4096,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.253"/>
        <testcase name="n=4096,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.186"/>
        <testcase name="n=4096,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.862"/>
        <testcase name="n=4096,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.861"/>
        <testcase name="n=4096,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.885"/>
        <testcase name="n=4096,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.901"/>
        <testcase name="n=4096,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.436"/>
        <testcase name="n=4096,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.403"/>
        <testcase name="n=4096,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.377"/>
        <testcase name="n=4096,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.338"/>
        <testcase name="n=4096,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.024"/>
        <testcase name="n=4096,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.437"/>
        <testcase name="n=4096,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.080"/>
        <testcase name="n=4096,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.068"/>
        <testcase name="n=4096,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.626"/>
        <testcase name="n=4096,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.637"/>
        <testcase name="n=4096,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.649"/>
        <testcase name="n=4096,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.630"/>
        <testcase name="n=4096,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.655"/>
        <testcase name="n=4096,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.177"/>
        <testcase name="n=4096,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.684"/>
        <testcase name="n=4096,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.684"/>
        <testcase name="n=4096,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.686"/>
        <testcase name="n=4096,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.673"/>
        <testcase name="n=4096,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.196"/>
        <testcase name="n=4096,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.666"/>
        <testcase name="n=4096,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.197"/>
        <testcase name="n=4096,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.681"/>
        <testcase name="n=4096,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.192"/>
        <testcase name="n=4096,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.447"/>
        <testcase name="n=4096,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.457"/>
        <testcase name="n=4096,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.470"/>
        <testcase name="n=4096,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.471"/>
        <testcase name="n=4096,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.435"/>
        <testcase name="n=4096,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.012"/>
        <testcase name="n=4096,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.637"/>
        <testcase name="n=4096,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.621"/>
        <testcase name="n=4096,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.083"/>
        <testcase name="n=4096,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.647"/>
        <testcase name="n=4096,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.091"/>
        <testcase name="n=4096,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.637"/>
        <testcase name="n=4096,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.139"/>
        <testcase name="n=4096,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.152"/>
        <testcase name="n=4096,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.640"/>
        <testcase name="n=4096,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.644"/>
        <testcase name="n=4096,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.657"/>
        <testcase name="n=4096,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.649"/>
        <testcase name="n=4096,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.675"/>
        <testcase name="n=4096,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.646"/>
        <testcase name="n=4096,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.173"/>
        <testcase name="n=4096,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.175"/>
        <testcase name="n=4096,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.669"/>
        <testcase name="n=8192,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.019"/>
        <testcase name="n=8192,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.303"/>
        <testcase name="n=8192,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.295"/>
        <testcase name="n=8192,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.298"/>
        <testcase name="n=8192,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.295"/>
        <testcase name="n=8192,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.010"/>
        <testcase name="n=8192,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.262"/>
        <testcase name="n=8192,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.084"/>
        <testcase name="n=8192,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.276"/>
        <testcase name="n=8192,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.319"/>
        <testcase name="n=8192,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.286"/>
        <testcase name="n=8192,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.286"/>
        <testcase name="n=8192,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.290"/>
        <testcase name="n=8192,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.282"/>
        <testcase name="n=8192,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.232"/>
        <testcase name="n=8192,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.304"/>
        <testcase name="n=8192,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.089"/>
        <testcase name="n=8192,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.300"/>
        <testcase name="n=8192,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.103"/>
        <testcase name="n=8192,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.100"/>
        <testcase name="n=8192,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.096"/>
        <testcase name="n=8192,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.303"/>
        <testcase name="n=8192,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.370"/>
        <testcase name="n=8192,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.511"/>
        <testcase name="n=8192,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.483"/>
        <testcase name="n=8192,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.005"/>
        <testcase name="n=8192,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.463"/>
        <testcase name="n=8192,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.436"/>
        <testcase name="n=8192,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.514"/>
        <testcase name="n=8192,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.011"/>
        <testcase name="n=8192,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.496"/>
        <testcase name="n=8192,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.507"/>
        <testcase name="n=8192,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.012"/>
        <testcase name="n=8192,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.013"/>
        <testcase name="n=8192,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.016"/>
        <testcase name="n=8192,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.528"/>
        <testcase name="n=8192,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.015"/>
        <testcase name="n=8192,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.520"/>
        <testcase name="n=8192,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.016"/>
        <testcase name="n=8192,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.507"/>
        <testcase name="n=8192,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.538"/>
        <testcase name="n=8192,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.535"/>
        <testcase name="n=8192,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.511"/>
        <testcase name="n=8192,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.527"/>
        <testcase name="n=8192,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.502"/>
        <testcase name="n=8192,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.518"/>
        <testcase name="n=8192,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.090"/>
        <testcase name="n=8192,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.195"/>
        <testcase name="n=8192,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.209"/>
        <testcase name="n=8192,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.226"/>
        <testcase name="n=8192,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.216"/>
        <testcase name="n=8192,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.226"/>
        <testcase name="n=8192,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.209"/>
        <testcase name="n=8192,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.231"/>
        <testcase name="n=8192,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.229"/>
        <testcase name="n=8192,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.212"/>
        <testcase name="n=8192,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.305"/>
        <testcase name="n=8192,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.311"/>
        <testcase name="n=8192,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.569"/>
        <testcase name="n=8192,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.487"/>
        <testcase name="n=8192,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.570"/>
        <testcase name="n=8192,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.524"/>
        <testcase name="n=8192,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.072"/>
        <testcase name="n=8192,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.070"/>
        <testcase name="n=8192,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.656"/>
        <testcase name="n=8192,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.082"/>
        <testcase name="n=8192,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.069"/>
        <testcase name="n=8192,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.688"/>
        <testcase name="n=8192,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.706"/>
        <testcase name="n=8192,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.872"/>
        <testcase name="n=8192,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.882"/>
        <testcase name="n=8192,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.733"/>
        <testcase name="n=8192,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.892"/>
        <testcase name="n=8192,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.907"/>
        <testcase name="n=8192,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.744"/>
        <testcase name="n=8192,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.933"/>
        <testcase name="n=8192,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.752"/>
        <testcase name="n=8192,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.098"/>
        <testcase name="n=8192,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.098"/>
        <testcase name="n=8192,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.800"/>
        <testcase name="n=8192,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.128"/>
        <testcase name="n=8192,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.123"/>
        <testcase name="n=9" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.133"/>
        <testcase name="n=9,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.152"/>
        <testcase name="n=9,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.150"/>
        <testcase name="n=9,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.142"/>
        <testcase name="n=9,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.127"/>
        <testcase name="n=9,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.104"/>
        <testcase name="n=9,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.147"/>
        <testcase name="n=9,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.164"/>
        <testcase name="n=9,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.121"/>
        <testcase name="n=8192,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.446"/>
        <testcase name="n=8192,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.464"/>
        <testcase name="n=9,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.149"/>
        <testcase name="n=8192,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.526"/>
        <testcase name="n=8192,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.502"/>
        <testcase name="n=8192,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.523"/>
        <testcase name="n=8192,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.460"/>
        <testcase name="n=8192,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.498"/>
        <testcase name="n=8192,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.480"/>
        <testcase name="n=8192,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.552"/>
        <testcase name="n=9,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.158"/>
        <testcase name="n=8192,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.517"/>
        <testcase name="n=9,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.139"/>
        <testcase name="n=8192,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.564"/>
        <testcase name="n=8192,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.534"/>
        <testcase name="n=9,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.122"/>
        <testcase name="n=9,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.119"/>
        <testcase name="n=9,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.122"/>
        <testcase name="n=9,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.150"/>
        <testcase name="n=9,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.108"/>
        <testcase name="n=9,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.140"/>
        <testcase name="n=9,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.137"/>
        <testcase name="n=9,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.149"/>
        <testcase name="n=9,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.146"/>
        <testcase name="n=9,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.141"/>
        <testcase name="n=9,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.138"/>
        <testcase name="n=9,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.109"/>
        <testcase name="n=9,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.132"/>
        <testcase name="n=9,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.144"/>
        <testcase name="n=9,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.141"/>
        <testcase name="n=9,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.159"/>
        <testcase name="n=9,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.154"/>
        <testcase name="n=9,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.140"/>
        <testcase name="n=9,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.126"/>
        <testcase name="n=9,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.111"/>
        <testcase name="n=9,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.144"/>
        <testcase name="n=9,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.123"/>
        <testcase name="n=9,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.145"/>
        <testcase name="n=9,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.148"/>
        <testcase name="n=9,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.119"/>
        <testcase name="n=9,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.124"/>
        <testcase name="n=9,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.122"/>
        <testcase name="n=9,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.135"/>
        <testcase name="n=9,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.149"/>
        <testcase name="n=9,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.130"/>
        <testcase name="n=9,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.132"/>
        <testcase name="n=9,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.141"/>
        <testcase name="n=9,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.140"/>
        <testcase name="n=9,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.121"/>
        <testcase name="n=9,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.105"/>
        <testcase name="n=9,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.118"/>
        <testcase name="n=9,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.132"/>
        <testcase name="n=9,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.100"/>
        <testcase name="n=9,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.096"/>
        <testcase name="n=9,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.137"/>
        <testcase name="n=9,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.116"/>
        <testcase name="n=9,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.159"/>
        <testcase name="n=9,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.120"/>
        <testcase name="n=9,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.136"/>
        <testcase name="n=9,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.141"/>
        <testcase name="n=9,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.137"/>
        <testcase name="n=9,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.130"/>
        <testcase name="n=9,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.106"/>
        <testcase name="n=9,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.146"/>
        <testcase name="n=9,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.005"/>
        <testcase name="n=9,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.102"/>
        <testcase name="n=9,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.118"/>
        <testcase name="n=9,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.114"/>
        <testcase name="n=9,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.111"/>
        <testcase name="n=9,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.138"/>
        <testcase name="n=9,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.127"/>
        <testcase name="n=9,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.139"/>
        <testcase name="n=9,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.144"/>
        <testcase name="n=9,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.127"/>
        <testcase name="n=9,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.139"/>
        <testcase name="n=9,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.126"/>
        <testcase name="n=9,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.133"/>
        <testcase name="n=9,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.146"/>
        <testcase name="n=9,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.141"/>
        <testcase name="n=9,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.139"/>
        <testcase name="n=9,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.116"/>
        <testcase name="n=9,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.137"/>
        <testcase name="n=9,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.125"/>
        <testcase name="n=9,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.135"/>
        <testcase name="n=9,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.117"/>
        <testcase name="n=9,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.126"/>
        <testcase name="n=9,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.130"/>
        <testcase name="n=9,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.118"/>
        <testcase name="n=9,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.132"/>
        <testcase name="n=9,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.135"/>
        <testcase name="n=9,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.138"/>
        <testcase name="n=9,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.149"/>
        <testcase name="n=9,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.146"/>
        <testcase name="n=9,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.137"/>
        <testcase name="n=9,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.139"/>
        <testcase name="n=9,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.128"/>
        <testcase name="n=9,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.128"/>
        <testcase name="n=9,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.133"/>
        <testcase name="n=9,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.146"/>
        <testcase name="n=729,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.192"/>
        <testcase name="n=729" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.235"/>
        <testcase name="n=729,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.189"/>
        <testcase name="n=729,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.194"/>
        <testcase name="n=729,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.228"/>
        <testcase name="n=729,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.242"/>
        <testcase name="n=729,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.208"/>
        <testcase name="n=729,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.214"/>
        <testcase name="n=729,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.231"/>
        <testcase name="n=729,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.238"/>
        <testcase name="n=729,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.246"/>
        <testcase name="n=729,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.234"/>
        <testcase name="n=729,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.226"/>
        <testcase name="n=729,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.204"/>
        <testcase name="n=729,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.203"/>
        <testcase name="n=729,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.224"/>
        <testcase name="n=729,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.183"/>
        <testcase name="n=729,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.218"/>
        <testcase name="n=729,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.223"/>
        <testcase name="n=729,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.203"/>
        <testcase name="n=729,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.248"/>
        <testcase name="n=729,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.216"/>
        <testcase name="n=729,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.220"/>
        <testcase name="n=729,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.240"/>
        <testcase name="n=729,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.246"/>
        <testcase name="n=729,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.225"/>
        <testcase name="n=729,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.225"/>
        <testcase name="n=729,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.250"/>
        <testcase name="n=729,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.229"/>
        <testcase name="n=729,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.247"/>
        <testcase name="n=729,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.252"/>
        <testcase name="n=729,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.227"/>
        <testcase name="n=729,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.220"/>
        <testcase name="n=729,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.229"/>
        <testcase name="n=729,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.207"/>
        <testcase name="n=729,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.207"/>
        <testcase name="n=729,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.220"/>
        <testcase name="n=729,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.217"/>
        <testcase name="n=729,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.212"/>
        <testcase name="n=729,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.214"/>
        <testcase name="n=729,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.184"/>
        <testcase name="n=729,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.212"/>
        <testcase name="n=729,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.233"/>
        <testcase name="n=729,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.220"/>
        <testcase name="n=729,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.243"/>
        <testcase name="n=729,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.262"/>
        <testcase name="n=729,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.241"/>
        <testcase name="n=729,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.239"/>
        <testcase name="n=729,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.237"/>
        <testcase name="n=729,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.228"/>
        <testcase name="n=729,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.222"/>
        <testcase name="n=729,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.235"/>
        <testcase name="n=729,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.259"/>
        <testcase name="n=729,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.235"/>
        <testcase name="n=729,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.231"/>
        <testcase name="n=729,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.247"/>
        <testcase name="n=729,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.255"/>
        <testcase name="n=729,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.246"/>
        <testcase name="n=729,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.240"/>
        <testcase name="n=729,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.237"/>
        <testcase name="n=729,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.239"/>
        <testcase name="n=729,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.240"/>
        <testcase name="n=729,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.246"/>
        <testcase name="n=729,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.248"/>
        <testcase name="n=729,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.245"/>
        <testcase name="n=729,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.242"/>
        <testcase name="n=729,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.257"/>
        <testcase name="n=729,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.236"/>
        <testcase name="n=729,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.263"/>
        <testcase name="n=729,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.221"/>
        <testcase name="n=729,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.229"/>
        <testcase name="n=729,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.244"/>
        <testcase name="n=729,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.235"/>
        <testcase name="n=729,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.237"/>
        <testcase name="n=729,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.207"/>
        <testcase name="n=729,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.221"/>
        <testcase name="n=729,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.223"/>
        <testcase name="n=729,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.219"/>
        <testcase name="n=729,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.226"/>
        <testcase name="n=729,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.249"/>
        <testcase name="n=729,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.206"/>
        <testcase name="n=729,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.206"/>
        <testcase name="n=729,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.216"/>
        <testcase name="n=729,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.216"/>
        <testcase name="n=729,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.231"/>
        <testcase name="n=729,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.230"/>
        <testcase name="n=729,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.217"/>
        <testcase name="n=729,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.243"/>
        <testcase name="n=729,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.233"/>
        <testcase name="n=729,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.233"/>
        <testcase name="n=729,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.245"/>
        <testcase name="n=729,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.243"/>
        <testcase name="n=729,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.223"/>
        <testcase name="n=729,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.221"/>
        <testcase name="n=729,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.230"/>
        <testcase name="n=729,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.263"/>
        <testcase name="n=2187" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.615"/>
        <testcase name="n=2187,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.644"/>
        <testcase name="n=2187,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.610"/>
        <testcase name="n=2187,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.728"/>
        <testcase name="n=2187,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.674"/>
        <testcase name="n=2187,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.701"/>
        <testcase name="n=2187,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.721"/>
        <testcase name="n=2187,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.702"/>
        <testcase name="n=2187,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.704"/>
        <testcase name="n=2187,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.707"/>
        <testcase name="n=2187,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.743"/>
        <testcase name="n=2187,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.705"/>
        <testcase name="n=2187,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.730"/>
        <testcase name="n=2187,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.695"/>
        <testcase name="n=2187,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.732"/>
        <testcase name="n=2187,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.679"/>
        <testcase name="n=2187,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.717"/>
        <testcase name="n=2187,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.710"/>
        <testcase name="n=2187,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.713"/>
        <testcase name="n=2187,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.694"/>
        <testcase name="n=2187,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.770"/>
        <testcase name="n=2187,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.680"/>
        <testcase name="n=2187,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.721"/>
        <testcase name="n=2187,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.745"/>
        <testcase name="n=2187,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.281"/>
        <testcase name="n=2187,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.343"/>
        <testcase name="n=2187,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.338"/>
        <testcase name="n=2187,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.816"/>
        <testcase name="n=2187,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.317"/>
        <testcase name="n=2187,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.357"/>
        <testcase name="n=2187,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.759"/>
        <testcase name="n=2187,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.008"/>
        <testcase name="n=2187,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.010"/>
        <testcase name="n=2187,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.637"/>
        <testcase name="n=2187,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.318"/>
        <testcase name="n=2187,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.017"/>
        <testcase name="n=2187,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.347"/>
        <testcase name="n=2187,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.016"/>
        <testcase name="n=2187,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.693"/>
        <testcase name="n=2187,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.890"/>
        <testcase name="n=2187,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.018"/>
        <testcase name="n=2187,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.020"/>
        <testcase name="n=2187,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.780"/>
        <testcase name="n=2187,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.033"/>
        <testcase name="n=2187,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.340"/>
        <testcase name="n=2187,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.730"/>
        <testcase name="n=2187,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.653"/>
        <testcase name="n=2187,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.110"/>
        <testcase name="n=2187,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.457"/>
        <testcase name="n=2187,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.444"/>
        <testcase name="n=2187,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.451"/>
        <testcase name="n=2187,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.488"/>
        <testcase name="n=2187,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.543"/>
        <testcase name="n=2187,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.550"/>
        <testcase name="n=2187,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.542"/>
        <testcase name="n=2187,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.563"/>
        <testcase name="n=2187,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.567"/>
        <testcase name="n=2187,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.557"/>
        <testcase name="n=2187,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.084"/>
        <testcase name="n=2187,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.570"/>
        <testcase name="n=2187,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.566"/>
        <testcase name="n=2187,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.572"/>
        <testcase name="n=2187,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.099"/>
        <testcase name="n=2187,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.573"/>
        <testcase name="n=2187,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.571"/>
        <testcase name="n=2187,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.075"/>
        <testcase name="n=2187,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.077"/>
        <testcase name="n=2187,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.580"/>
        <testcase name="n=2187,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.176"/>
        <testcase name="n=2187,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.180"/>
        <testcase name="n=2187,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.177"/>
        <testcase name="n=2187,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.189"/>
        <testcase name="n=2187,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.549"/>
        <testcase name="n=2187,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.557"/>
        <testcase name="n=2187,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.551"/>
        <testcase name="n=2187,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.543"/>
        <testcase name="n=2187,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.525"/>
        <testcase name="n=2187,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.547"/>
        <testcase name="n=2187,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.562"/>
        <testcase name="n=2187,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.547"/>
        <testcase name="n=2187,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.559"/>
        <testcase name="n=2187,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.576"/>
        <testcase name="n=2187,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.573"/>
        <testcase name="n=2187,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.442"/>
        <testcase name="n=2187,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.461"/>
        <testcase name="n=2187,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.423"/>
        <testcase name="n=2187,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.595"/>
        <testcase name="n=2187,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.090"/>
        <testcase name="n=2187,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.475"/>
        <testcase name="n=2187,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.082"/>
        <testcase name="n=2187,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.094"/>
        <testcase name="n=2187,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.103"/>
        <testcase name="n=2187,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.135"/>
        <testcase name="n=2187,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.150"/>
        <testcase name="n=2187,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.164"/>
        <testcase name="n=2187,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.164"/>
        <testcase name="n=6561,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.178"/>
        <testcase name="n=6561,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.008"/>
        <testcase name="n=6561" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.302"/>
        <testcase name="n=6561,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.249"/>
        <testcase name="n=6561,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.020"/>
        <testcase name="n=6561,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.358"/>
        <testcase name="n=6561,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.392"/>
        <testcase name="n=6561,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.285"/>
        <testcase name="n=6561,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.010"/>
        <testcase name="n=6561,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.421"/>
        <testcase name="n=6561,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.375"/>
        <testcase name="n=6561,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.399"/>
        <testcase name="n=6561,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.402"/>
        <testcase name="n=6561,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.492"/>
        <testcase name="n=6561,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.393"/>
        <testcase name="n=6561,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.397"/>
        <testcase name="n=6561,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.388"/>
        <testcase name="n=6561,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.535"/>
        <testcase name="n=6561,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.528"/>
        <testcase name="n=6561,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.380"/>
        <testcase name="n=6561,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.333"/>
        <testcase name="n=6561,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.398"/>
        <testcase name="n=6561,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.377"/>
        <testcase name="n=6561,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.366"/>
        <testcase name="n=6561,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.871"/>
        <testcase name="n=6561,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.763"/>
        <testcase name="n=6561,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.885"/>
        <testcase name="n=6561,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.008"/>
        <testcase name="n=6561,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.843"/>
        <testcase name="n=6561,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.012"/>
        <testcase name="n=6561,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.666"/>
        <testcase name="n=6561,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.812"/>
        <testcase name="n=6561,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.019"/>
        <testcase name="n=6561,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.599"/>
        <testcase name="n=6561,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.720"/>
        <testcase name="n=6561,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.024"/>
        <testcase name="n=6561,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.572"/>
        <testcase name="n=6561,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.938"/>
        <testcase name="n=6561,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.783"/>
        <testcase name="n=6561,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.823"/>
        <testcase name="n=6561,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.654"/>
        <testcase name="n=6561,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.922"/>
        <testcase name="n=6561,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.888"/>
        <testcase name="n=6561,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.867"/>
        <testcase name="n=6561,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.213"/>
        <testcase name="n=6561,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.199"/>
        <testcase name="n=6561,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.227"/>
        <testcase name="n=6561,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.213"/>
        <testcase name="n=6561,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.421"/>
        <testcase name="n=6561,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.458"/>
        <testcase name="n=6561,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.449"/>
        <testcase name="n=6561,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.406"/>
        <testcase name="n=6561,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.462"/>
        <testcase name="n=6561,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.446"/>
        <testcase name="n=6561,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.413"/>
        <testcase name="n=6561,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.467"/>
        <testcase name="n=6561,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.445"/>
        <testcase name="n=6561,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.470"/>
        <testcase name="n=6561,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.465"/>
        <testcase name="n=6561,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.479"/>
        <testcase name="n=6561,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.193"/>
        <testcase name="n=6561,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.208"/>
        <testcase name="n=6561,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.500"/>
        <testcase name="n=6561,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.488"/>
        <testcase name="n=6561,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.512"/>
        <testcase name="n=6561,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.238"/>
        <testcase name="n=6561,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.240"/>
        <testcase name="n=6561,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.245"/>
        <testcase name="n=6561,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.493"/>
        <testcase name="n=6561,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.260"/>
        <testcase name="n=6561,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.254"/>
        <testcase name="n=6561,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.263"/>
        <testcase name="n=6561,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.476"/>
        <testcase name="n=6561,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.486"/>
        <testcase name="n=6561,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.468"/>
        <testcase name="n=6561,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.298"/>
        <testcase name="n=6561,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.305"/>
        <testcase name="n=6561,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.294"/>
        <testcase name="n=6561,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.319"/>
        <testcase name="n=6561,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.501"/>
        <testcase name="n=6561,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.360"/>
        <testcase name="n=6561,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.346"/>
        <testcase name="n=6561,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.360"/>
        <testcase name="n=6561,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.360"/>
        <testcase name="n=6561,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.490"/>
        <testcase name="n=6561,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.481"/>
        <testcase name="n=6561,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.510"/>
        <testcase name="n=6561,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.257"/>
        <testcase name="n=6561,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.505"/>
        <testcase name="n=6561,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.247"/>
        <testcase name="n=6561,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.265"/>
        <testcase name="n=6561,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.252"/>
        <testcase name="n=6561,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.277"/>
        <testcase name="n=6561,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.260"/>
        <testcase name="n=6561,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.269"/>
        <testcase name="n=6561,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.251"/>
        <testcase name="n=25" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.199"/>
        <testcase name="n=25,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.201"/>
        <testcase name="n=25,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.201"/>
        <testcase name="n=25,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.203"/>
        <testcase name="n=25,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.201"/>
        <testcase name="n=25,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.201"/>
        <testcase name="n=25,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.216"/>
        <testcase name="n=25,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.207"/>
        <testcase name="n=25,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.203"/>
        <testcase name="n=25,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.204"/>
        <testcase name="n=25,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.191"/>
        <testcase name="n=25,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.199"/>
        <testcase name="n=25,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.192"/>
        <testcase name="n=25,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.192"/>
        <testcase name="n=25,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.200"/>
        <testcase name="n=25,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.187"/>
        <testcase name="n=25,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.198"/>
        <testcase name="n=25,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.215"/>
        <testcase name="n=25,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.204"/>
        <testcase name="n=25,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.222"/>
        <testcase name="n=25,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.196"/>
        <testcase name="n=25,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.186"/>
        <testcase name="n=25,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.190"/>
        <testcase name="n=25,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.192"/>
        <testcase name="n=25,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.199"/>
        <testcase name="n=25,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.203"/>
        <testcase name="n=25,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.006"/>
        <testcase name="n=25,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.202"/>
        <testcase name="n=25,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.210"/>
        <testcase name="n=25,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.216"/>
        <testcase name="n=25,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.208"/>
        <testcase name="n=25,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.199"/>
        <testcase name="n=25,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.206"/>
        <testcase name="n=25,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.221"/>
        <testcase name="n=25,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.200"/>
        <testcase name="n=25,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.227"/>
        <testcase name="n=25,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.219"/>
        <testcase name="n=25,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.200"/>
        <testcase name="n=25,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.183"/>
        <testcase name="n=25,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.172"/>
        <testcase name="n=25,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.221"/>
        <testcase name="n=25,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.182"/>
        <testcase name="n=25,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.228"/>
        <testcase name="n=25,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.208"/>
        <testcase name="n=25,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.195"/>
        <testcase name="n=25,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.199"/>
        <testcase name="n=25,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.210"/>
        <testcase name="n=25,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.214"/>
        <testcase name="n=25,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.230"/>
        <testcase name="n=25,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.207"/>
        <testcase name="n=25,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.156"/>
        <testcase name="n=25,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.218"/>
        <testcase name="n=25,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.191"/>
        <testcase name="n=25,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.182"/>
        <testcase name="n=25,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.191"/>
        <testcase name="n=25,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.201"/>
        <testcase name="n=25,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.173"/>
        <testcase name="n=25,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.197"/>
        <testcase name="n=25,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.180"/>
        <testcase name="n=25,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.181"/>
        <testcase name="n=25,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.185"/>
        <testcase name="n=25,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.197"/>
        <testcase name="n=25,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.197"/>
        <testcase name="n=25,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.194"/>
        <testcase name="n=25,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.192"/>
        <testcase name="n=25,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.199"/>
        <testcase name="n=25,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.194"/>
        <testcase name="n=25,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.174"/>
        <testcase name="n=25,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.197"/>
        <testcase name="n=25,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.164"/>
        <testcase name="n=25,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.173"/>
        <testcase name="n=25,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.182"/>
        <testcase name="n=25,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.175"/>
        <testcase name="n=25,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.171"/>
        <testcase name="n=25,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.192"/>
        <testcase name="n=25,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.169"/>
        <testcase name="n=25,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.184"/>
        <testcase name="n=25,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.191"/>
        <testcase name="n=25,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.187"/>
        <testcase name="n=25,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.200"/>
        <testcase name="n=25,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.207"/>
        <testcase name="n=25,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.188"/>
        <testcase name="n=25,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.201"/>
        <testcase name="n=25,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.203"/>
        <testcase name="n=25,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.201"/>
        <testcase name="n=25,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.165"/>
        <testcase name="n=25,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.190"/>
        <testcase name="n=25,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.194"/>
        <testcase name="n=25,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.200"/>
        <testcase name="n=25,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.198"/>
        <testcase name="n=25,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.188"/>
        <testcase name="n=25,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.202"/>
        <testcase name="n=25,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.187"/>
        <testcase name="n=25,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.191"/>
        <testcase name="n=25,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.212"/>
        <testcase name="n=25,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.199"/>
        <testcase name="n=625" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.289"/>
        <testcase name="n=625,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.284"/>
        <testcase name="n=625,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.274"/>
        <testcase name="n=625,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.289"/>
        <testcase name="n=625,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.288"/>
        <testcase name="n=625,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.302"/>
        <testcase name="n=625,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.300"/>
        <testcase name="n=625,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.296"/>
        <testcase name="n=625,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.280"/>
        <testcase name="n=625,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.295"/>
        <testcase name="n=625,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.309"/>
        <testcase name="n=625,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.289"/>
        <testcase name="n=625,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.302"/>
        <testcase name="n=625,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.292"/>
        <testcase name="n=625,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.310"/>
        <testcase name="n=625,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.308"/>
        <testcase name="n=625,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.275"/>
        <testcase name="n=625,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.273"/>
        <testcase name="n=625,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.286"/>
        <testcase name="n=625,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.290"/>
        <testcase name="n=625,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.293"/>
        <testcase name="n=625,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.278"/>
        <testcase name="n=625,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.312"/>
        <testcase name="n=625,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.293"/>
        <testcase name="n=625,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.281"/>
        <testcase name="n=625,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.292"/>
        <testcase name="n=625,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.299"/>
        <testcase name="n=625,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.303"/>
        <testcase name="n=625,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.313"/>
        <testcase name="n=625,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.307"/>
        <testcase name="n=625,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.295"/>
        <testcase name="n=625,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.319"/>
        <testcase name="n=625,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.270"/>
        <testcase name="n=625,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.306"/>
        <testcase name="n=625,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.282"/>
        <testcase name="n=625,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.299"/>
        <testcase name="n=625,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.328"/>
        <testcase name="n=625,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.288"/>
        <testcase name="n=625,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.287"/>
        <testcase name="n=625,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.319"/>
        <testcase name="n=625,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.322"/>
        <testcase name="n=625,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.282"/>
        <testcase name="n=625,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.331"/>
        <testcase name="n=625,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.323"/>
        <testcase name="n=625,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.296"/>
        <testcase name="n=625,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.269"/>
        <testcase name="n=625,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.324"/>
        <testcase name="n=625,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.327"/>
        <testcase name="n=625,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.319"/>
        <testcase name="n=625,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.264"/>
        <testcase name="n=625,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.264"/>
        <testcase name="n=625,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.270"/>
        <testcase name="n=625,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.266"/>
        <testcase name="n=625,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.258"/>
        <testcase name="n=625,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.248"/>
        <testcase name="n=625,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.241"/>
        <testcase name="n=625,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.241"/>
        <testcase name="n=625,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.245"/>
        <testcase name="n=625,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.258"/>
        <testcase name="n=625,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.261"/>
        <testcase name="n=625,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.277"/>
        <testcase name="n=625,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.237"/>
        <testcase name="n=625,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.261"/>
        <testcase name="n=625,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.243"/>
        <testcase name="n=625,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.294"/>
        <testcase name="n=625,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.289"/>
        <testcase name="n=625,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.242"/>
        <testcase name="n=625,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.299"/>
        <testcase name="n=625,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.299"/>
        <testcase name="n=625,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.236"/>
        <testcase name="n=625,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.248"/>
        <testcase name="n=625,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.271"/>
        <testcase name="n=625,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.238"/>
        <testcase name="n=625,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.254"/>
        <testcase name="n=625,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.281"/>
        <testcase name="n=625,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.230"/>
        <testcase name="n=625,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.262"/>
        <testcase name="n=625,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.223"/>
        <testcase name="n=625,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.266"/>
        <testcase name="n=625,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.289"/>
        <testcase name="n=625,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.250"/>
        <testcase name="n=625,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.270"/>
        <testcase name="n=625,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.256"/>
        <testcase name="n=625,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.310"/>
        <testcase name="n=625,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.285"/>
        <testcase name="n=625,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.255"/>
        <testcase name="n=625,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.279"/>
        <testcase name="n=625,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.248"/>
        <testcase name="n=625,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.270"/>
        <testcase name="n=625,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.264"/>
        <testcase name="n=625,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.288"/>
        <testcase name="n=625,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.230"/>
        <testcase name="n=625,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.281"/>
        <testcase name="n=625,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.276"/>
        <testcase name="n=625,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.243"/>
        <testcase name="n=625,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.282"/>
        <testcase name="n=3125" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.762"/>
        <testcase name="n=3125,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.802"/>
        <testcase name="n=3125,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.680"/>
        <testcase name="n=3125,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.668"/>
        <testcase name="n=3125,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.757"/>
        <testcase name="n=3125,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.852"/>
        <testcase name="n=3125,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.818"/>
        <testcase name="n=3125,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.774"/>
        <testcase name="n=3125,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.744"/>
        <testcase name="n=3125,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.905"/>
        <testcase name="n=3125,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.817"/>
        <testcase name="n=3125,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.793"/>
        <testcase name="n=3125,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.759"/>
        <testcase name="n=3125,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.920"/>
        <testcase name="n=3125,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.898"/>
        <testcase name="n=3125,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.916"/>
        <testcase name="n=3125,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.075"/>
        <testcase name="n=3125,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.985"/>
        <testcase name="n=3125,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.100"/>
        <testcase name="n=3125,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.201"/>
        <testcase name="n=3125,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.162"/>
        <testcase name="n=3125,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.205"/>
        <testcase name="n=3125,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.987"/>
        <testcase name="n=3125,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.104"/>
        <testcase name="n=3125,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.160"/>
        <testcase name="n=3125,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.180"/>
        <testcase name="n=3125,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.118"/>
        <testcase name="n=3125,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.188"/>
        <testcase name="n=3125,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.007"/>
        <testcase name="n=3125,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.129"/>
        <testcase name="n=3125,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.007"/>
        <testcase name="n=3125,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.012"/>
        <testcase name="n=3125,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.008"/>
        <testcase name="n=3125,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.161"/>
        <testcase name="n=3125,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.008"/>
        <testcase name="n=3125,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.013"/>
        <testcase name="n=3125,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.544"/>
        <testcase name="n=3125,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.022"/>
        <testcase name="n=3125,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.026"/>
        <testcase name="n=3125,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.209"/>
        <testcase name="n=3125,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.194"/>
        <testcase name="n=3125,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.572"/>
        <testcase name="n=3125,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.637"/>
        <testcase name="n=3125,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.718"/>
        <testcase name="n=3125,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.667"/>
        <testcase name="n=3125,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.853"/>
        <testcase name="n=3125,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.842"/>
        <testcase name="n=3125,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.864"/>
        <testcase name="n=3125,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.412"/>
        <testcase name="n=3125,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.209"/>
        <testcase name="n=3125,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.281"/>
        <testcase name="n=3125,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.244"/>
        <testcase name="n=3125,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.070"/>
        <testcase name="n=3125,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.079"/>
        <testcase name="n=3125,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.081"/>
        <testcase name="n=3125,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.088"/>
        <testcase name="n=3125,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.147"/>
        <testcase name="n=3125,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.170"/>
        <testcase name="n=3125,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.183"/>
        <testcase name="n=3125,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.184"/>
        <testcase name="n=3125,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.013"/>
        <testcase name="n=3125,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.028"/>
        <testcase name="n=3125,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.008"/>
        <testcase name="n=3125,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.096"/>
        <testcase name="n=3125,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.086"/>
        <testcase name="n=3125,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.164"/>
        <testcase name="n=3125,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.169"/>
        <testcase name="n=3125,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.080"/>
        <testcase name="n=3125,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.278"/>
        <testcase name="n=3125,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.286"/>
        <testcase name="n=3125,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.117"/>
        <testcase name="n=3125,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.286"/>
        <testcase name="n=3125,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.441"/>
        <testcase name="n=3125,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.355"/>
        <testcase name="n=3125,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.274"/>
        <testcase name="n=3125,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.450"/>
        <testcase name="n=3125,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.059"/>
        <testcase name="n=3125,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.064"/>
        <testcase name="n=3125,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.077"/>
        <testcase name="n=3125,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.880"/>
        <testcase name="n=3125,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.098"/>
        <testcase name="n=3125,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.973"/>
        <testcase name="n=3125,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.017"/>
        <testcase name="n=3125,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.169"/>
        <testcase name="n=3125,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.022"/>
        <testcase name="n=3125,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.147"/>
        <testcase name="n=3125,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.189"/>
        <testcase name="n=3125,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.983"/>
        <testcase name="n=3125,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.178"/>
        <testcase name="n=3125,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.988"/>
        <testcase name="n=3125,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.992"/>
        <testcase name="n=3125,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.093"/>
        <testcase name="n=3125,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.016"/>
        <testcase name="n=3125,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.948"/>
        <testcase name="n=3125,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.120"/>
        <testcase name="n=3125,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.264"/>
        <testcase name="n=15625,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.590"/>
        <testcase name="n=15625,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.947"/>
        <testcase name="n=15625,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.909"/>
        <testcase name="n=15625,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.965"/>
        <testcase name="n=15625,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.032"/>
        <testcase name="n=15625,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.017"/>
        <testcase name="n=15625,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.019"/>
        <testcase name="n=15625,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.010"/>
        <testcase name="n=15625,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.012"/>
        <testcase name="n=15625,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.053"/>
        <testcase name="n=15625" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.148"/>
        <testcase name="n=15625,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.994"/>
        <testcase name="n=15625,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.873"/>
        <testcase name="n=15625,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.785"/>
        <testcase name="n=15625,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.997"/>
        <testcase name="n=15625,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.812"/>
        <testcase name="n=15625,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.741"/>
        <testcase name="n=15625,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.854"/>
        <testcase name="n=15625,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.046"/>
        <testcase name="n=15625,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.229"/>
        <testcase name="n=15625,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.280"/>
        <testcase name="n=15625,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.224"/>
        <testcase name="n=15625,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.348"/>
        <testcase name="n=15625,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.399"/>
        <testcase name="n=15625,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.526"/>
        <testcase name="n=15625,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.010"/>
        <testcase name="n=15625,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.491"/>
        <testcase name="n=15625,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.012"/>
        <testcase name="n=15625,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.607"/>
        <testcase name="n=15625,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.512"/>
        <testcase name="n=15625,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.406"/>
        <testcase name="n=15625,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.572"/>
        <testcase name="n=15625,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.017"/>
        <testcase name="n=15625,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.032"/>
        <testcase name="n=15625,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.507"/>
        <testcase name="n=15625,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.014"/>
        <testcase name="n=15625,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.014"/>
        <testcase name="n=15625,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.632"/>
        <testcase name="n=15625,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.616"/>
        <testcase name="n=15625,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.639"/>
        <testcase name="n=15625,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.637"/>
        <testcase name="n=15625,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.649"/>
        <testcase name="n=15625,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.373"/>
        <testcase name="n=15625,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.326"/>
        <testcase name="n=15625,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.552"/>
        <testcase name="n=15625,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.188"/>
        <testcase name="n=15625,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.149"/>
        <testcase name="n=15625,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.558"/>
        <testcase name="n=15625,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.429"/>
        <testcase name="n=15625,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.429"/>
        <testcase name="n=15625,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.426"/>
        <testcase name="n=15625,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.457"/>
        <testcase name="n=15625,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.459"/>
        <testcase name="n=15625,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.452"/>
        <testcase name="n=15625,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.459"/>
        <testcase name="n=15625,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.393"/>
        <testcase name="n=15625,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.453"/>
        <testcase name="n=15625,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.447"/>
        <testcase name="n=15625,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.447"/>
        <testcase name="n=15625,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.425"/>
        <testcase name="n=15625,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.076"/>
        <testcase name="n=15625,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.426"/>
        <testcase name="n=15625,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.071"/>
        <testcase name="n=15625,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.089"/>
        <testcase name="n=15625,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.100"/>
        <testcase name="n=15625,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.447"/>
        <testcase name="n=15625,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.456"/>
        <testcase name="n=15625,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.446"/>
        <testcase name="n=15625,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.164"/>
        <testcase name="n=15625,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.174"/>
        <testcase name="n=15625,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.183"/>
        <testcase name="n=15625,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.194"/>
        <testcase name="n=15625,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.439"/>
        <testcase name="n=15625,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.442"/>
        <testcase name="n=15625,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.436"/>
        <testcase name="n=15625,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.414"/>
        <testcase name="n=15625,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.393"/>
        <testcase name="n=15625,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.408"/>
        <testcase name="n=15625,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.372"/>
        <testcase name="n=15625,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.478"/>
        <testcase name="n=15625,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.423"/>
        <testcase name="n=15625,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.375"/>
        <testcase name="n=15625,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.439"/>
        <testcase name="n=15625,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.443"/>
        <testcase name="n=15625,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.474"/>
        <testcase name="n=15625,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.466"/>
        <testcase name="n=15625,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.195"/>
        <testcase name="n=15625,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.215"/>
        <testcase name="n=15625,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.229"/>
        <testcase name="n=15625,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.191"/>
        <testcase name="n=49,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.006"/>
        <testcase name="n=15625,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.225"/>
        <testcase name="n=49" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.197"/>
        <testcase name="n=15625,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.228"/>
        <testcase name="n=15625,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.515"/>
        <testcase name="n=15625,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.543"/>
        <testcase name="n=15625,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.251"/>
        <testcase name="n=49,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.217"/>
        <testcase name="n=49,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.236"/>
        <testcase name="n=15625,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.280"/>
        <testcase name="n=49,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.219"/>
        <testcase name="n=49,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.186"/>
        <testcase name="n=49,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.214"/>
        <testcase name="n=49,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.209"/>
        <testcase name="n=49,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.237"/>
        <testcase name="n=49,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.202"/>
        <testcase name="n=49,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.190"/>
        <testcase name="n=49,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.216"/>
        <testcase name="n=49,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.219"/>
        <testcase name="n=49,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.240"/>
        <testcase name="n=49,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.251"/>
        <testcase name="n=49,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.214"/>
        <testcase name="n=49,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.240"/>
        <testcase name="n=49,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.226"/>
        <testcase name="n=49,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.219"/>
        <testcase name="n=49,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.230"/>
        <testcase name="n=49,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.266"/>
        <testcase name="n=49,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.174"/>
        <testcase name="n=49,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.190"/>
        <testcase name="n=49,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.177"/>
        <testcase name="n=49,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.207"/>
        <testcase name="n=49,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.211"/>
        <testcase name="n=49,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.199"/>
        <testcase name="n=49,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.207"/>
        <testcase name="n=49,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.203"/>
        <testcase name="n=49,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.198"/>
        <testcase name="n=49,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.206"/>
        <testcase name="n=49,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.242"/>
        <testcase name="n=49,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.256"/>
        <testcase name="n=49,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.239"/>
        <testcase name="n=49,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.262"/>
        <testcase name="n=49,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.256"/>
        <testcase name="n=49,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.197"/>
        <testcase name="n=49,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.268"/>
        <testcase name="n=49,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.222"/>
        <testcase name="n=49,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.228"/>
        <testcase name="n=49,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.187"/>
        <testcase name="n=49,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.177"/>
        <testcase name="n=49,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.262"/>
        <testcase name="n=49,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.238"/>
        <testcase name="n=49,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.214"/>
        <testcase name="n=49,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.230"/>
        <testcase name="n=49,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.180"/>
        <testcase name="n=49,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.187"/>
        <testcase name="n=49,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.205"/>
        <testcase name="n=49,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.198"/>
        <testcase name="n=49,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.188"/>
        <testcase name="n=49,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.203"/>
        <testcase name="n=49,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.269"/>
        <testcase name="n=49,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.186"/>
        <testcase name="n=49,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.231"/>
        <testcase name="n=49,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.171"/>
        <testcase name="n=49,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.182"/>
        <testcase name="n=49,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.171"/>
        <testcase name="n=49,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.148"/>
        <testcase name="n=49,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.195"/>
        <testcase name="n=49,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.166"/>
        <testcase name="n=49,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.185"/>
        <testcase name="n=49,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.178"/>
        <testcase name="n=49,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.198"/>
        <testcase name="n=49,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.214"/>
        <testcase name="n=49,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.196"/>
        <testcase name="n=49,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.194"/>
        <testcase name="n=49,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.161"/>
        <testcase name="n=49,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.183"/>
        <testcase name="n=49,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.195"/>
        <testcase name="n=49,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.160"/>
        <testcase name="n=49,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.175"/>
        <testcase name="n=49,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.215"/>
        <testcase name="n=49,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.172"/>
        <testcase name="n=49,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.226"/>
        <testcase name="n=49,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.159"/>
        <testcase name="n=49,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.166"/>
        <testcase name="n=49,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.225"/>
        <testcase name="n=49,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.169"/>
        <testcase name="n=49,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.152"/>
        <testcase name="n=49,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.171"/>
        <testcase name="n=49,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.156"/>
        <testcase name="n=49,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.189"/>
        <testcase name="n=49,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.178"/>
        <testcase name="n=49,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.234"/>
        <testcase name="n=49,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.167"/>
        <testcase name="n=49,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.176"/>
        <testcase name="n=49,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.163"/>
        <testcase name="n=49,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.180"/>
        <testcase name="n=49,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.190"/>
        <testcase name="n=49,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.176"/>
        <testcase name="n=49,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.197"/>
        <testcase name="n=49,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.231"/>
        <testcase name="n=49,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.169"/>
        <testcase name="n=49,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.217"/>
        <testcase name="n=49,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.193"/>
        <testcase name="n=343,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.184"/>
        <testcase name="n=343,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.185"/>
        <testcase name="n=343" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.230"/>
        <testcase name="n=343,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.212"/>
        <testcase name="n=343,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.236"/>
        <testcase name="n=343,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.248"/>
        <testcase name="n=343,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.240"/>
        <testcase name="n=343,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.271"/>
        <testcase name="n=343,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.283"/>
        <testcase name="n=343,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.235"/>
        <testcase name="n=343,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.259"/>
        <testcase name="n=343,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.253"/>
        <testcase name="n=343,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.280"/>
        <testcase name="n=343,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.268"/>
        <testcase name="n=343,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.287"/>
        <testcase name="n=343,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.186"/>
        <testcase name="n=343,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.196"/>
        <testcase name="n=343,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.195"/>
        <testcase name="n=343,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.261"/>
        <testcase name="n=343,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.223"/>
        <testcase name="n=343,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.222"/>
        <testcase name="n=343,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.195"/>
        <testcase name="n=343,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.277"/>
        <testcase name="n=343,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.261"/>
        <testcase name="n=343,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.252"/>
        <testcase name="n=343,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.274"/>
        <testcase name="n=343,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.236"/>
        <testcase name="n=343,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.302"/>
        <testcase name="n=343,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.206"/>
        <testcase name="n=343,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.236"/>
        <testcase name="n=343,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.202"/>
        <testcase name="n=343,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.298"/>
        <testcase name="n=343,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.295"/>
        <testcase name="n=343,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.299"/>
        <testcase name="n=343,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.226"/>
        <testcase name="n=343,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.279"/>
        <testcase name="n=343,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.228"/>
        <testcase name="n=343,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.256"/>
        <testcase name="n=343,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.236"/>
        <testcase name="n=343,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.246"/>
        <testcase name="n=343,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.248"/>
        <testcase name="n=343,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.278"/>
        <testcase name="n=343,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.246"/>
        <testcase name="n=343,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.225"/>
        <testcase name="n=343,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.220"/>
        <testcase name="n=343,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.195"/>
        <testcase name="n=343,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.209"/>
        <testcase name="n=343,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.257"/>
        <testcase name="n=343,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.298"/>
        <testcase name="n=343,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.263"/>
        <testcase name="n=343,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.240"/>
        <testcase name="n=343,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.211"/>
        <testcase name="n=343,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.260"/>
        <testcase name="n=343,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.221"/>
        <testcase name="n=343,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.226"/>
        <testcase name="n=343,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.207"/>
        <testcase name="n=343,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.202"/>
        <testcase name="n=343,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.252"/>
        <testcase name="n=343,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.263"/>
        <testcase name="n=343,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.239"/>
        <testcase name="n=343,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.203"/>
        <testcase name="n=343,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.233"/>
        <testcase name="n=343,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.225"/>
        <testcase name="n=343,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.210"/>
        <testcase name="n=343,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.267"/>
        <testcase name="n=343,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.230"/>
        <testcase name="n=343,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.245"/>
        <testcase name="n=343,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.224"/>
        <testcase name="n=343,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.266"/>
        <testcase name="n=343,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.262"/>
        <testcase name="n=343,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.229"/>
        <testcase name="n=343,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.211"/>
        <testcase name="n=343,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.216"/>
        <testcase name="n=343,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.217"/>
        <testcase name="n=343,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.273"/>
        <testcase name="n=343,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.190"/>
        <testcase name="n=343,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.214"/>
        <testcase name="n=343,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.249"/>
        <testcase name="n=343,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.250"/>
        <testcase name="n=343,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.207"/>
        <testcase name="n=343,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.236"/>
        <testcase name="n=343,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.253"/>
        <testcase name="n=343,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.246"/>
        <testcase name="n=343,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.264"/>
        <testcase name="n=343,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.212"/>
        <testcase name="n=343,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.268"/>
        <testcase name="n=343,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.263"/>
        <testcase name="n=343,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.233"/>
        <testcase name="n=343,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.210"/>
        <testcase name="n=343,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.280"/>
        <testcase name="n=343,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.281"/>
        <testcase name="n=343,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.239"/>
        <testcase name="n=343,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.230"/>
        <testcase name="n=343,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.283"/>
        <testcase name="n=343,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.298"/>
        <testcase name="n=343,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.297"/>
        <testcase name="n=2401,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.667"/>
        <testcase name="n=2401,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.860"/>
        <testcase name="n=2401,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.944"/>
        <testcase name="n=2401" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.978"/>
        <testcase name="n=2401,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.950"/>
        <testcase name="n=2401,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.952"/>
        <testcase name="n=2401,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.160"/>
        <testcase name="n=2401,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.085"/>
        <testcase name="n=2401,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.242"/>
        <testcase name="n=2401,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.151"/>
        <testcase name="n=2401,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.111"/>
        <testcase name="n=2401,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.167"/>
        <testcase name="n=2401,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.186"/>
        <testcase name="n=2401,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.212"/>
        <testcase name="n=2401,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.306"/>
        <testcase name="n=2401,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.579"/>
        <testcase name="n=2401,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.207"/>
        <testcase name="n=2401,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.089"/>
        <testcase name="n=2401,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.145"/>
        <testcase name="n=2401,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.230"/>
        <testcase name="n=2401,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.293"/>
        <testcase name="n=2401,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.303"/>
        <testcase name="n=2401,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.205"/>
        <testcase name="n=2401,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.024"/>
        <testcase name="n=2401,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.194"/>
        <testcase name="n=2401,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.218"/>
        <testcase name="n=2401,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.007"/>
        <testcase name="n=2401,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.215"/>
        <testcase name="n=2401,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.008"/>
        <testcase name="n=2401,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.011"/>
        <testcase name="n=2401,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.119"/>
        <testcase name="n=2401,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.008"/>
        <testcase name="n=2401,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.007"/>
        <testcase name="n=2401,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.207"/>
        <testcase name="n=2401,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.013"/>
        <testcase name="n=2401,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.009"/>
        <testcase name="n=2401,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.007"/>
        <testcase name="n=2401,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.229"/>
        <testcase name="n=2401,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.236"/>
        <testcase name="n=2401,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.215"/>
        <testcase name="n=2401,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.598"/>
        <testcase name="n=2401,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.958"/>
        <testcase name="n=2401,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.135"/>
        <testcase name="n=2401,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.115"/>
        <testcase name="n=2401,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.163"/>
        <testcase name="n=2401,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.254"/>
        <testcase name="n=2401,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.235"/>
        <testcase name="n=2401,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.711"/>
        <testcase name="n=2401,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.492"/>
        <testcase name="n=2401,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.219"/>
        <testcase name="n=2401,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.898"/>
        <testcase name="n=2401,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.900"/>
        <testcase name="n=2401,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.210"/>
        <testcase name="n=2401,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.534"/>
        <testcase name="n=2401,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.083"/>
        <testcase name="n=2401,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.077"/>
        <testcase name="n=2401,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.032"/>
        <testcase name="n=2401,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.074"/>
        <testcase name="n=2401,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.993"/>
        <testcase name="n=2401,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.051"/>
        <testcase name="n=2401,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.041"/>
        <testcase name="n=2401,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.170"/>
        <testcase name="n=2401,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.190"/>
        <testcase name="n=2401,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.200"/>
        <testcase name="n=2401,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.213"/>
        <testcase name="n=2401,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.137"/>
        <testcase name="n=2401,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.769"/>
        <testcase name="n=2401,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.249"/>
        <testcase name="n=2401,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.829"/>
        <testcase name="n=2401,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.823"/>
        <testcase name="n=2401,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.530"/>
        <testcase name="n=2401,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.069"/>
        <testcase name="n=2401,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.143"/>
        <testcase name="n=2401,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.069"/>
        <testcase name="n=2401,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.067"/>
        <testcase name="n=2401,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.066"/>
        <testcase name="n=2401,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.058"/>
        <testcase name="n=2401,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.070"/>
        <testcase name="n=2401,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.006"/>
        <testcase name="n=2401,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.045"/>
        <testcase name="n=2401,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.129"/>
        <testcase name="n=2401,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.063"/>
        <testcase name="n=2401,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.155"/>
        <testcase name="n=2401,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.138"/>
        <testcase name="n=2401,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.812"/>
        <testcase name="n=2401,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.873"/>
        <testcase name="n=2401,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.753"/>
        <testcase name="n=2401,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.010"/>
        <testcase name="n=2401,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.931"/>
        <testcase name="n=2401,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.873"/>
        <testcase name="n=2401,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.987"/>
        <testcase name="n=2401,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.933"/>
        <testcase name="n=2401,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.054"/>
        <testcase name="n=2401,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.974"/>
        <testcase name="n=2401,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.096"/>
        <testcase name="n=2401,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.049"/>
        <testcase name="n=16807" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.466"/>
        <testcase name="n=16807,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.772"/>
        <testcase name="n=16807,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.408"/>
        <testcase name="n=16807,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.007"/>
        <testcase name="n=16807,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.471"/>
        <testcase name="n=16807,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.016"/>
        <testcase name="n=16807,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.015"/>
        <testcase name="n=16807,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.013"/>
        <testcase name="n=16807,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.766"/>
        <testcase name="n=16807,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.818"/>
        <testcase name="n=16807,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.897"/>
        <testcase name="n=16807,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.025"/>
        <testcase name="n=16807,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.028"/>
        <testcase name="n=16807,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.424"/>
        <testcase name="n=16807,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.035"/>
        <testcase name="n=16807,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.716"/>
        <testcase name="n=16807,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.901"/>
        <testcase name="n=16807,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.803"/>
        <testcase name="n=16807,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.615"/>
        <testcase name="n=16807,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.055"/>
        <testcase name="n=16807,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.818"/>
        <testcase name="n=16807,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.682"/>
        <testcase name="n=16807,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.203"/>
        <testcase name="n=16807,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.241"/>
        <testcase name="n=16807,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.432"/>
        <testcase name="n=16807,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.254"/>
        <testcase name="n=16807,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.402"/>
        <testcase name="n=16807,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.012"/>
        <testcase name="n=16807,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.443"/>
        <testcase name="n=16807,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.012"/>
        <testcase name="n=16807,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.023"/>
        <testcase name="n=16807,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.487"/>
        <testcase name="n=16807,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.332"/>
        <testcase name="n=16807,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.319"/>
        <testcase name="n=16807,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.368"/>
        <testcase name="n=16807,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.024"/>
        <testcase name="n=16807,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.498"/>
        <testcase name="n=16807,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.017"/>
        <testcase name="n=16807,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.506"/>
        <testcase name="n=16807,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.447"/>
        <testcase name="n=16807,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.506"/>
        <testcase name="n=16807,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.036"/>
        <testcase name="n=16807,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.463"/>
        <testcase name="n=16807,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.523"/>
        <testcase name="n=16807,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.329"/>
        <testcase name="n=16807,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.521"/>
        <testcase name="n=16807,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.197"/>
        <testcase name="n=16807,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.221"/>
        <testcase name="n=16807,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.469"/>
        <testcase name="n=16807,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.454"/>
        <testcase name="n=16807,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.487"/>
        <testcase name="n=16807,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.505"/>
        <testcase name="n=16807,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.448"/>
        <testcase name="n=16807,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.486"/>
        <testcase name="n=16807,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.507"/>
        <testcase name="n=16807,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.525"/>
        <testcase name="n=16807,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.521"/>
        <testcase name="n=16807,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.533"/>
        <testcase name="n=16807,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.547"/>
        <testcase name="n=16807,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.552"/>
        <testcase name="n=16807,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.560"/>
        <testcase name="n=16807,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.481"/>
        <testcase name="n=16807,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.568"/>
        <testcase name="n=16807,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.468"/>
        <testcase name="n=16807,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.180"/>
        <testcase name="n=16807,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.177"/>
        <testcase name="n=16807,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.198"/>
        <testcase name="n=16807,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.189"/>
        <testcase name="n=16807,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.205"/>
        <testcase name="n=16807,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.215"/>
        <testcase name="n=16807,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.224"/>
        <testcase name="n=16807,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.235"/>
        <testcase name="n=16807,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.385"/>
        <testcase name="n=16807,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.381"/>
        <testcase name="n=16807,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.547"/>
        <testcase name="n=16807,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.545"/>
        <testcase name="n=16807,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.549"/>
        <testcase name="n=16807,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.473"/>
        <testcase name="n=16807,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.471"/>
        <testcase name="n=16807,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.550"/>
        <testcase name="n=16807,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.418"/>
        <testcase name="n=16807,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.475"/>
        <testcase name="n=16807,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.478"/>
        <testcase name="n=16807,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.476"/>
        <testcase name="n=16807,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.552"/>
        <testcase name="n=16807,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.577"/>
        <testcase name="n=16807,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.194"/>
        <testcase name="n=16807,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.205"/>
        <testcase name="n=16807,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.230"/>
        <testcase name="n=16807,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.192"/>
        <testcase name="n=16807,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.193"/>
        <testcase name="n=16807,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.574"/>
        <testcase name="n=16807,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.233"/>
        <testcase name="n=16807,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.235"/>
        <testcase name="n=16807,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.216"/>
        <testcase name="n=16807,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.576"/>
        <testcase name="n=121" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.367"/>
        <testcase name="n=121,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.363"/>
        <testcase name="n=121,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.374"/>
        <testcase name="n=121,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.372"/>
        <testcase name="n=121,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.349"/>
        <testcase name="n=121,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.344"/>
        <testcase name="n=121,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.358"/>
        <testcase name="n=121,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.366"/>
        <testcase name="n=121,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.378"/>
        <testcase name="n=121,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.393"/>
        <testcase name="n=121,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.383"/>
        <testcase name="n=121,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.383"/>
        <testcase name="n=121,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.395"/>
        <testcase name="n=121,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.392"/>
        <testcase name="n=121,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.368"/>
        <testcase name="n=121,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.388"/>
        <testcase name="n=121,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.350"/>
        <testcase name="n=121,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.368"/>
        <testcase name="n=121,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.360"/>
        <testcase name="n=121,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.386"/>
        <testcase name="n=121,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.378"/>
        <testcase name="n=121,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.392"/>
        <testcase name="n=121,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.367"/>
        <testcase name="n=121,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.375"/>
        <testcase name="n=121,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.394"/>
        <testcase name="n=121,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.398"/>
        <testcase name="n=121,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.377"/>
        <testcase name="n=121,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.383"/>
        <testcase name="n=121,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.392"/>
        <testcase name="n=121,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.399"/>
        <testcase name="n=121,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.399"/>
        <testcase name="n=121,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.399"/>
        <testcase name="n=121,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.376"/>
        <testcase name="n=121,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.414"/>
        <testcase name="n=121,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.419"/>
        <testcase name="n=121,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.388"/>
        <testcase name="n=121,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.385"/>
        <testcase name="n=121,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.351"/>
        <testcase name="n=121,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.366"/>
        <testcase name="n=121,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.405"/>
        <testcase name="n=121,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.402"/>
        <testcase name="n=121,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.375"/>
        <testcase name="n=121,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.409"/>
        <testcase name="n=121,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.398"/>
        <testcase name="n=121,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.391"/>
        <testcase name="n=121,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.397"/>
        <testcase name="n=121,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.305"/>
        <testcase name="n=121,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.408"/>
        <testcase name="n=121,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.428"/>
        <testcase name="n=121,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.316"/>
        <testcase name="n=121,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.307"/>
        <testcase name="n=121,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.339"/>
        <testcase name="n=121,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.313"/>
        <testcase name="n=121,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.300"/>
        <testcase name="n=121,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.325"/>
        <testcase name="n=121,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.304"/>
        <testcase name="n=121,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.308"/>
        <testcase name="n=121,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.328"/>
        <testcase name="n=121,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.301"/>
        <testcase name="n=121,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.315"/>
        <testcase name="n=121,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.321"/>
        <testcase name="n=121,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.322"/>
        <testcase name="n=121,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.315"/>
        <testcase name="n=121,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.333"/>
        <testcase name="n=121,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.336"/>
        <testcase name="n=121,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.313"/>
        <testcase name="n=121,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.336"/>
        <testcase name="n=121,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.323"/>
        <testcase name="n=121,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.317"/>
        <testcase name="n=121,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.319"/>
        <testcase name="n=121,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.330"/>
        <testcase name="n=121,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.299"/>
        <testcase name="n=121,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.306"/>
        <testcase name="n=121,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.324"/>
        <testcase name="n=121,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.308"/>
        <testcase name="n=121,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.300"/>
        <testcase name="n=121,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.329"/>
        <testcase name="n=121,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.319"/>
        <testcase name="n=121,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.320"/>
        <testcase name="n=121,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.316"/>
        <testcase name="n=121,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.353"/>
        <testcase name="n=121,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.305"/>
        <testcase name="n=121,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.299"/>
        <testcase name="n=121,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.313"/>
        <testcase name="n=121,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.315"/>
        <testcase name="n=121,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.318"/>
        <testcase name="n=121,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.333"/>
        <testcase name="n=121,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.330"/>
        <testcase name="n=121,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.328"/>
        <testcase name="n=121,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.328"/>
        <testcase name="n=121,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.344"/>
        <testcase name="n=121,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.354"/>
        <testcase name="n=121,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.317"/>
        <testcase name="n=121,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.345"/>
        <testcase name="n=121,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.326"/>
        <testcase name="n=121,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.330"/>
        <testcase name="n=169" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.419"/>
        <testcase name="n=169,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.423"/>
        <testcase name="n=169,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.441"/>
        <testcase name="n=169,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.434"/>
        <testcase name="n=169,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.417"/>
        <testcase name="n=169,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.433"/>
        <testcase name="n=169,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.418"/>
        <testcase name="n=169,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.448"/>
        <testcase name="n=169,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.448"/>
        <testcase name="n=169,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.437"/>
        <testcase name="n=169,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.452"/>
        <testcase name="n=169,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.478"/>
        <testcase name="n=169,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.467"/>
        <testcase name="n=169,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.448"/>
        <testcase name="n=169,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.475"/>
        <testcase name="n=169,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.457"/>
        <testcase name="n=169,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.389"/>
        <testcase name="n=169,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.451"/>
        <testcase name="n=169,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.448"/>
        <testcase name="n=169,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.431"/>
        <testcase name="n=169,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.462"/>
        <testcase name="n=169,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.458"/>
        <testcase name="n=169,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.450"/>
        <testcase name="n=169,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.455"/>
        <testcase name="n=169,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.482"/>
        <testcase name="n=169,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.463"/>
        <testcase name="n=169,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.464"/>
        <testcase name="n=169,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.472"/>
        <testcase name="n=169,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.488"/>
        <testcase name="n=169,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.483"/>
        <testcase name="n=169,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.477"/>
        <testcase name="n=169,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.461"/>
        <testcase name="n=169,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.502"/>
        <testcase name="n=169,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.463"/>
        <testcase name="n=169,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.463"/>
        <testcase name="n=169,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.491"/>
        <testcase name="n=169,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.485"/>
        <testcase name="n=169,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.429"/>
        <testcase name="n=169,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.482"/>
        <testcase name="n=169,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.447"/>
        <testcase name="n=169,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.469"/>
        <testcase name="n=169,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.463"/>
        <testcase name="n=169,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.346"/>
        <testcase name="n=169,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.523"/>
        <testcase name="n=169,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.469"/>
        <testcase name="n=169,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.490"/>
        <testcase name="n=169,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.471"/>
        <testcase name="n=169,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.351"/>
        <testcase name="n=169,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.485"/>
        <testcase name="n=169,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.481"/>
        <testcase name="n=169,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.383"/>
        <testcase name="n=169,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.371"/>
        <testcase name="n=169,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.347"/>
        <testcase name="n=169,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.348"/>
        <testcase name="n=169,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.337"/>
        <testcase name="n=169,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.329"/>
        <testcase name="n=169,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.390"/>
        <testcase name="n=169,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.380"/>
        <testcase name="n=169,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.362"/>
        <testcase name="n=169,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.355"/>
        <testcase name="n=169,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.380"/>
        <testcase name="n=169,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.351"/>
        <testcase name="n=169,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.362"/>
        <testcase name="n=169,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.384"/>
        <testcase name="n=169,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.380"/>
        <testcase name="n=169,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.385"/>
        <testcase name="n=169,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.363"/>
        <testcase name="n=169,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.400"/>
        <testcase name="n=169,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.371"/>
        <testcase name="n=169,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.316"/>
        <testcase name="n=169,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.385"/>
        <testcase name="n=169,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.360"/>
        <testcase name="n=169,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.350"/>
        <testcase name="n=169,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.340"/>
        <testcase name="n=169,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.418"/>
        <testcase name="n=169,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.366"/>
        <testcase name="n=169,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.368"/>
        <testcase name="n=169,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.353"/>
        <testcase name="n=169,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.392"/>
        <testcase name="n=169,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.391"/>
        <testcase name="n=169,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.357"/>
        <testcase name="n=169,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.359"/>
        <testcase name="n=169,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.402"/>
        <testcase name="n=169,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.368"/>
        <testcase name="n=169,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.374"/>
        <testcase name="n=169,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.400"/>
        <testcase name="n=169,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.362"/>
        <testcase name="n=169,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.383"/>
        <testcase name="n=169,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.394"/>
        <testcase name="n=169,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.384"/>
        <testcase name="n=169,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.406"/>
        <testcase name="n=169,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.376"/>
        <testcase name="n=169,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.402"/>
        <testcase name="n=169,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.421"/>
        <testcase name="n=169,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.371"/>
        <testcase name="n=169,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.388"/>
        <testcase name="n=2310" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.647"/>
        <testcase name="n=2310,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.007"/>
        <testcase name="n=2310,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.640"/>
        <testcase name="n=2310,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.479"/>
        <testcase name="n=2310,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.504"/>
        <testcase name="n=2310,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.676"/>
        <testcase name="n=2310,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.016"/>
        <testcase name="n=2310,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.015"/>
        <testcase name="n=2310,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.592"/>
        <testcase name="n=2310,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.025"/>
        <testcase name="n=2310,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.581"/>
        <testcase name="n=2310,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.017"/>
        <testcase name="n=2310,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.549"/>
        <testcase name="n=2310,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.542"/>
        <testcase name="n=2310,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.508"/>
        <testcase name="n=2310,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.415"/>
        <testcase name="n=2310,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.063"/>
        <testcase name="n=2310,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.497"/>
        <testcase name="n=2310,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.546"/>
        <testcase name="n=2310,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.647"/>
        <testcase name="n=2310,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.663"/>
        <testcase name="n=2310,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.615"/>
        <testcase name="n=2310,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.592"/>
        <testcase name="n=2310,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.618"/>
        <testcase name="n=2310,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.134"/>
        <testcase name="n=2310,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.956"/>
        <testcase name="n=2310,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.095"/>
        <testcase name="n=2310,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.008"/>
        <testcase name="n=2310,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.127"/>
        <testcase name="n=2310,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.862"/>
        <testcase name="n=2310,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.140"/>
        <testcase name="n=2310,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.128"/>
        <testcase name="n=2310,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.950"/>
        <testcase name="n=2310,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.081"/>
        <testcase name="n=2310,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.011"/>
        <testcase name="n=2310,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.155"/>
        <testcase name="n=2310,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.173"/>
        <testcase name="n=2310,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.013"/>
        <testcase name="n=2310,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.023"/>
        <testcase name="n=2310,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.013"/>
        <testcase name="n=2310,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.176"/>
        <testcase name="n=2310,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.042"/>
        <testcase name="n=2310,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.576"/>
        <testcase name="n=2310,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.599"/>
        <testcase name="n=2310,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.020"/>
        <testcase name="n=2310,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.212"/>
        <testcase name="n=2310,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.065"/>
        <testcase name="n=2310,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.136"/>
        <testcase name="n=2310,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.830"/>
        <testcase name="n=2310,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.852"/>
        <testcase name="n=2310,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.862"/>
        <testcase name="n=2310,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.843"/>
        <testcase name="n=2310,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.832"/>
        <testcase name="n=2310,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.854"/>
        <testcase name="n=2310,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.852"/>
        <testcase name="n=2310,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.841"/>
        <testcase name="n=2310,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.859"/>
        <testcase name="n=2310,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.841"/>
        <testcase name="n=2310,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.905"/>
        <testcase name="n=2310,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.895"/>
        <testcase name="n=2310,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.042"/>
        <testcase name="n=2310,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.040"/>
        <testcase name="n=2310,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.277"/>
        <testcase name="n=2310,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.010"/>
        <testcase name="n=2310,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.260"/>
        <testcase name="n=2310,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.262"/>
        <testcase name="n=2310,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.263"/>
        <testcase name="n=2310,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.092"/>
        <testcase name="n=2310,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.688"/>
        <testcase name="n=2310,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.731"/>
        <testcase name="n=2310,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.748"/>
        <testcase name="n=2310,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.790"/>
        <testcase name="n=2310,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.527"/>
        <testcase name="n=2310,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.534"/>
        <testcase name="n=2310,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.503"/>
        <testcase name="n=2310,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.511"/>
        <testcase name="n=2310,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.347"/>
        <testcase name="n=2310,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.348"/>
        <testcase name="n=2310,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.397"/>
        <testcase name="n=2310,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.379"/>
        <testcase name="n=2310,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.406"/>
        <testcase name="n=2310,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.414"/>
        <testcase name="n=2310,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.421"/>
        <testcase name="n=2310,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.421"/>
        <testcase name="n=32x32" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.451"/>
        <testcase name="n=32x32,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.444"/>
        <testcase name="n=32x32,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.458"/>
        <testcase name="n=32x32,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.483"/>
        <testcase name="n=2310,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.555"/>
        <testcase name="n=2310,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.719"/>
        <testcase name="n=2310,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.540"/>
        <testcase name="n=2310,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.767"/>
        <testcase name="n=2310,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.749"/>
        <testcase name="n=2310,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.593"/>
        <testcase name="n=2310,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.774"/>
        <testcase name="n=2310,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.742"/>
        <testcase name="n=2310,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.737"/>
        <testcase name="n=32x32,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.245"/>
        <testcase name="n=2310,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.773"/>
        <testcase name="n=2310,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.726"/>
        <testcase name="n=2310,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.577"/>
        <testcase name="n=32x32,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.009"/>
        <testcase name="n=32x32,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.242"/>
        <testcase name="n=32x32,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.007"/>
        <testcase name="n=32x32,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.011"/>
        <testcase name="n=32x32,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.013"/>
        <testcase name="n=32x32,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.261"/>
        <testcase name="n=32x32,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.263"/>
        <testcase name="n=32x32,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.187"/>
        <testcase name="n=32x32,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.240"/>
        <testcase name="n=32x32,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.262"/>
        <testcase name="n=32x32,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.189"/>
        <testcase name="n=32x32,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.250"/>
        <testcase name="n=32x32,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.194"/>
        <testcase name="n=32x32,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.173"/>
        <testcase name="n=32x32,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.181"/>
        <testcase name="n=32x32,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.192"/>
        <testcase name="n=32x32,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.188"/>
        <testcase name="n=32x32,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.237"/>
        <testcase name="n=32x32,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.277"/>
        <testcase name="n=32x32,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.448"/>
        <testcase name="n=32x32,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.423"/>
        <testcase name="n=32x32,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.314"/>
        <testcase name="n=32x32,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.011"/>
        <testcase name="n=32x32,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.473"/>
        <testcase name="n=32x32,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.486"/>
        <testcase name="n=32x32,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.007"/>
        <testcase name="n=32x32,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.011"/>
        <testcase name="n=32x32,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.330"/>
        <testcase name="n=32x32,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.331"/>
        <testcase name="n=32x32,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.396"/>
        <testcase name="n=32x32,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.067"/>
        <testcase name="n=32x32,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.326"/>
        <testcase name="n=32x32,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.398"/>
        <testcase name="n=32x32,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.415"/>
        <testcase name="n=32x32,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.434"/>
        <testcase name="n=32x32,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.351"/>
        <testcase name="n=32x32,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.076"/>
        <testcase name="n=32x32,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.412"/>
        <testcase name="n=32x32,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.076"/>
        <testcase name="n=32x32,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.086"/>
        <testcase name="n=32x32,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.090"/>
        <testcase name="n=32x32,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.415"/>
        <testcase name="n=32x32,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.430"/>
        <testcase name="n=32x32,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.797"/>
        <testcase name="n=32x32,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.727"/>
        <testcase name="n=32x32,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.754"/>
        <testcase name="n=32x32,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.701"/>
        <testcase name="n=32x32,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.771"/>
        <testcase name="n=32x32,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.817"/>
        <testcase name="n=32x32,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.783"/>
        <testcase name="n=32x32,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.798"/>
        <testcase name="n=32x32,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.818"/>
        <testcase name="n=32x32,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.742"/>
        <testcase name="n=32x32,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.787"/>
        <testcase name="n=32x32,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.843"/>
        <testcase name="n=32x32,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.773"/>
        <testcase name="n=32x32,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.859"/>
        <testcase name="n=32x32,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.843"/>
        <testcase name="n=32x32,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.813"/>
        <testcase name="n=32x32,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.202"/>
        <testcase name="n=32x32,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.218"/>
        <testcase name="n=32x32,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.228"/>
        <testcase name="n=32x32,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.242"/>
        <testcase name="n=32x32,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.209"/>
        <testcase name="n=32x32,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.395"/>
        <testcase name="n=32x32,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.429"/>
        <testcase name="n=32x32,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.425"/>
        <testcase name="n=32x32,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.219"/>
        <testcase name="n=32x32,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.412"/>
        <testcase name="n=32x32,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.447"/>
        <testcase name="n=32x32,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.214"/>
        <testcase name="n=32x32,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.446"/>
        <testcase name="n=32x32,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.424"/>
        <testcase name="n=32x32,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.444"/>
        <testcase name="n=32x32,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.527"/>
        <testcase name="n=32x32,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.539"/>
        <testcase name="n=32x32,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.553"/>
        <testcase name="n=32x32,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.556"/>
        <testcase name="n=32x32,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.293"/>
        <testcase name="n=32x32,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.384"/>
        <testcase name="n=32x32,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.372"/>
        <testcase name="n=32x32,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.427"/>
        <testcase name="n=32x32,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.390"/>
        <testcase name="n=32x32,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.376"/>
        <testcase name="n=32x32,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.401"/>
        <testcase name="n=32x32,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.421"/>
        <testcase name="n=32x32,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.389"/>
        <testcase name="n=32x32,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.403"/>
        <testcase name="n=32x32,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.450"/>
        <testcase name="n=32x32,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.359"/>
        <testcase name="n=32x32,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.461"/>
        <testcase name="n=27x25" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.391"/>
        <testcase name="n=27x25,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.003"/>
        <testcase name="n=27x25,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.384"/>
        <testcase name="n=27x25,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.393"/>
        <testcase name="n=27x25,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.007"/>
        <testcase name="n=27x25,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.004"/>
        <testcase name="n=27x25,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.008"/>
        <testcase name="n=27x25,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.410"/>
        <testcase name="n=27x25,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.183"/>
        <testcase name="n=27x25,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.192"/>
        <testcase name="n=27x25,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.218"/>
        <testcase name="n=27x25,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.215"/>
        <testcase name="n=27x25,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.188"/>
        <testcase name="n=27x25,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.137"/>
        <testcase name="n=27x25,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.202"/>
        <testcase name="n=27x25,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.194"/>
        <testcase name="n=27x25,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.216"/>
        <testcase name="n=27x25,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.207"/>
        <testcase name="n=27x25,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.234"/>
        <testcase name="n=27x25,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.153"/>
        <testcase name="n=27x25,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.162"/>
        <testcase name="n=27x25,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.152"/>
        <testcase name="n=27x25,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.206"/>
        <testcase name="n=27x25,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.237"/>
        <testcase name="n=27x25,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.404"/>
        <testcase name="n=27x25,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.401"/>
        <testcase name="n=27x25,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.408"/>
        <testcase name="n=27x25,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.404"/>
        <testcase name="n=27x25,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.006"/>
        <testcase name="n=27x25,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.403"/>
        <testcase name="n=27x25,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.009"/>
        <testcase name="n=27x25,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.425"/>
        <testcase name="n=27x25,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.399"/>
        <testcase name="n=27x25,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.008"/>
        <testcase name="n=27x25,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.009"/>
        <testcase name="n=27x25,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.011"/>
        <testcase name="n=27x25,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.410"/>
        <testcase name="n=27x25,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.011"/>
        <testcase name="n=27x25,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.408"/>
        <testcase name="n=27x25,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.009"/>
        <testcase name="n=27x25,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.443"/>
        <testcase name="n=27x25,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.435"/>
        <testcase name="n=27x25,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.462"/>
        <testcase name="n=27x25,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.424"/>
        <testcase name="n=27x25,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.427"/>
        <testcase name="n=27x25,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.405"/>
        <testcase name="n=27x25,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.415"/>
        <testcase name="n=27x25,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.080"/>
        <testcase name="n=27x25,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.667"/>
        <testcase name="n=27x25,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.677"/>
        <testcase name="n=27x25,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.670"/>
        <testcase name="n=27x25,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.706"/>
        <testcase name="n=27x25,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.776"/>
        <testcase name="n=27x25,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.779"/>
        <testcase name="n=27x25,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.782"/>
        <testcase name="n=27x25,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.801"/>
        <testcase name="n=27x25,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.779"/>
        <testcase name="n=27x25,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.800"/>
        <testcase name="n=27x25,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.798"/>
        <testcase name="n=27x25,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.801"/>
        <testcase name="n=27x25,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.800"/>
        <testcase name="n=27x25,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.809"/>
        <testcase name="n=27x25,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.819"/>
        <testcase name="n=27x25,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.808"/>
        <testcase name="n=27x25,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.177"/>
        <testcase name="n=27x25,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.183"/>
        <testcase name="n=27x25,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.179"/>
        <testcase name="n=27x25,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.202"/>
        <testcase name="n=27x25,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.365"/>
        <testcase name="n=27x25,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.368"/>
        <testcase name="n=27x25,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.476"/>
        <testcase name="n=27x25,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.373"/>
        <testcase name="n=27x25,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.354"/>
        <testcase name="n=27x25,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.383"/>
        <testcase name="n=27x25,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.388"/>
        <testcase name="n=27x25,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.381"/>
        <testcase name="n=27x25,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.496"/>
        <testcase name="n=27x25,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.238"/>
        <testcase name="n=27x25,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.371"/>
        <testcase name="n=27x25,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.243"/>
        <testcase name="n=27x25,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.441"/>
        <testcase name="n=27x25,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.503"/>
        <testcase name="n=27x25,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.249"/>
        <testcase name="n=27x25,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.265"/>
        <testcase name="n=27x25,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.340"/>
        <testcase name="n=27x25,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.383"/>
        <testcase name="n=27x25,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.387"/>
        <testcase name="n=27x25,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.353"/>
        <testcase name="n=27x25,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.362"/>
        <testcase name="n=27x25,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.381"/>
        <testcase name="n=27x25,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.383"/>
        <testcase name="n=27x25,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.368"/>
        <testcase name="n=27x25,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.375"/>
        <testcase name="n=27x25,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.369"/>
        <testcase name="n=27x25,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.405"/>
        <testcase name="n=27x25,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.415"/>
        <testcase name="n=49x22" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.628"/>
        <testcase name="n=49x22,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.003"/>
        <testcase name="n=49x22,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.667"/>
        <testcase name="n=49x22,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.699"/>
        <testcase name="n=49x22,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.004"/>
        <testcase name="n=49x22,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.352"/>
        <testcase name="n=49x22,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.358"/>
        <testcase name="n=49x22,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.008"/>
        <testcase name="n=49x22,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.387"/>
        <testcase name="n=49x22,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.399"/>
        <testcase name="n=49x22,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.415"/>
        <testcase name="n=49x22,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.399"/>
        <testcase name="n=49x22,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.741"/>
        <testcase name="n=49x22,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.467"/>
        <testcase name="n=49x22,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.179"/>
        <testcase name="n=49x22,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.114"/>
        <testcase name="n=49x22,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.483"/>
        <testcase name="n=49x22,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.124"/>
        <testcase name="n=49x22,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.166"/>
        <testcase name="n=49x22,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.177"/>
        <testcase name="n=49x22,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.540"/>
        <testcase name="n=49x22,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.541"/>
        <testcase name="n=49x22,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.591"/>
        <testcase name="n=49x22,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.602"/>
        <testcase name="n=49x22,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.691"/>
        <testcase name="n=49x22,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.004"/>
        <testcase name="n=49x22,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.632"/>
        <testcase name="n=49x22,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.671"/>
        <testcase name="n=49x22,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.700"/>
        <testcase name="n=49x22,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.009"/>
        <testcase name="n=49x22,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.012"/>
        <testcase name="n=49x22,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.012"/>
        <testcase name="n=49x22,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.710"/>
        <testcase name="n=49x22,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.012"/>
        <testcase name="n=49x22,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.012"/>
        <testcase name="n=49x22,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.573"/>
        <testcase name="n=49x22,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.012"/>
        <testcase name="n=49x22,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.012"/>
        <testcase name="n=49x22,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.649"/>
        <testcase name="n=49x22,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.548"/>
        <testcase name="n=49x22,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.706"/>
        <testcase name="n=49x22,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.756"/>
        <testcase name="n=49x22,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.526"/>
        <testcase name="n=49x22,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.635"/>
        <testcase name="n=49x22,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.726"/>
        <testcase name="n=49x22,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.698"/>
        <testcase name="n=49x22,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.773"/>
        <testcase name="n=49x22,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.695"/>
        <testcase name="n=49x22,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.970"/>
        <testcase name="n=49x22,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.968"/>
        <testcase name="n=49x22,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.010"/>
        <testcase name="n=49x22,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.932"/>
        <testcase name="n=49x22,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.007"/>
        <testcase name="n=49x22,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.028"/>
        <testcase name="n=49x22,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.904"/>
        <testcase name="n=49x22,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.053"/>
        <testcase name="n=49x22,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.002"/>
        <testcase name="n=49x22,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.059"/>
        <testcase name="n=49x22,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.014"/>
        <testcase name="n=49x22,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.963"/>
        <testcase name="n=49x22,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.976"/>
        <testcase name="n=49x22,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.066"/>
        <testcase name="n=49x22,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.061"/>
        <testcase name="n=49x22,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.986"/>
        <testcase name="n=49x22,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.228"/>
        <testcase name="n=49x22,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.225"/>
        <testcase name="n=49x22,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.250"/>
        <testcase name="n=49x22,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.248"/>
        <testcase name="n=49x22,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.526"/>
        <testcase name="n=49x22,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.516"/>
        <testcase name="n=49x22,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.552"/>
        <testcase name="n=49x22,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.590"/>
        <testcase name="n=49x22,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.546"/>
        <testcase name="n=49x22,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.560"/>
        <testcase name="n=49x22,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.525"/>
        <testcase name="n=49x22,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.582"/>
        <testcase name="n=49x22,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.618"/>
        <testcase name="n=49x22,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.578"/>
        <testcase name="n=49x22,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.615"/>
        <testcase name="n=49x22,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.668"/>
        <testcase name="n=49x22,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.502"/>
        <testcase name="n=49x22,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.487"/>
        <testcase name="n=49x22,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.522"/>
        <testcase name="n=49x22,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.496"/>
        <testcase name="n=8x9x5" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.380"/>
        <testcase name="n=49x22,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.606"/>
        <testcase name="n=49x22,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.484"/>
        <testcase name="n=49x22,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.513"/>
        <testcase name="n=49x22,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.641"/>
        <testcase name="n=8x9x5,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.365"/>
        <testcase name="n=49x22,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.596"/>
        <testcase name="n=49x22,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.473"/>
        <testcase name="n=49x22,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.426"/>
        <testcase name="n=49x22,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.494"/>
        <testcase name="n=8x9x5,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.391"/>
        <testcase name="n=49x22,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.451"/>
        <testcase name="n=8x9x5,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.389"/>
        <testcase name="n=49x22,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.633"/>
        <testcase name="n=49x22,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.558"/>
        <testcase name="n=49x22,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.607"/>
        <testcase name="n=8x9x5,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.168"/>
        <testcase name="n=8x9x5,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.167"/>
        <testcase name="n=8x9x5,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.146"/>
        <testcase name="n=8x9x5,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.170"/>
        <testcase name="n=8x9x5,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.169"/>
        <testcase name="n=8x9x5,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.149"/>
        <testcase name="n=8x9x5,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.158"/>
        <testcase name="n=8x9x5,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.158"/>
        <testcase name="n=8x9x5,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.432"/>
        <testcase name="n=8x9x5,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.383"/>
        <testcase name="n=8x9x5,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.433"/>
        <testcase name="n=8x9x5,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.395"/>
        <testcase name="n=8x9x5,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.447"/>
        <testcase name="n=8x9x5,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.257"/>
        <testcase name="n=8x9x5,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.260"/>
        <testcase name="n=8x9x5,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.418"/>
        <testcase name="n=8x9x5,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.429"/>
        <testcase name="n=8x9x5,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.272"/>
        <testcase name="n=8x9x5,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.455"/>
        <testcase name="n=8x9x5,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.268"/>
        <testcase name="n=8x9x5,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.401"/>
        <testcase name="n=8x9x5,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.408"/>
        <testcase name="n=8x9x5,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.166"/>
        <testcase name="n=8x9x5,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.181"/>
        <testcase name="n=8x9x5,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.164"/>
        <testcase name="n=8x9x5,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.406"/>
        <testcase name="n=8x9x5,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.190"/>
        <testcase name="n=8x9x5,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.405"/>
        <testcase name="n=8x9x5,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.130"/>
        <testcase name="n=8x9x5,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.150"/>
        <testcase name="n=8x9x5,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.154"/>
        <testcase name="n=8x9x5,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.163"/>
        <testcase name="n=8x9x5,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.441"/>
        <testcase name="n=8x9x5,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.394"/>
        <testcase name="n=8x9x5,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.398"/>
        <testcase name="n=8x9x5,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.243"/>
        <testcase name="n=8x9x5,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.405"/>
        <testcase name="n=8x9x5,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.246"/>
        <testcase name="n=8x9x5,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.448"/>
        <testcase name="n=8x9x5,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.458"/>
        <testcase name="n=8x9x5,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.448"/>
        <testcase name="n=8x9x5,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.418"/>
        <testcase name="n=8x9x5,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.252"/>
        <testcase name="n=8x9x5,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.253"/>
        <testcase name="n=8x9x5,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.136"/>
        <testcase name="n=8x9x5,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.060"/>
        <testcase name="n=8x9x5,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.064"/>
        <testcase name="n=8x9x5,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.175"/>
        <testcase name="n=8x9x5,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.070"/>
        <testcase name="n=8x9x5,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.059"/>
        <testcase name="n=8x9x5,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.071"/>
        <testcase name="n=8x9x5,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.078"/>
        <testcase name="n=8x9x5,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.096"/>
        <testcase name="n=8x9x5,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.112"/>
        <testcase name="n=8x9x5,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.236"/>
        <testcase name="n=8x9x5,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.094"/>
        <testcase name="n=8x9x5,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.104"/>
        <testcase name="n=8x9x5,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.205"/>
        <testcase name="n=8x9x5,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.118"/>
        <testcase name="n=8x9x5,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.130"/>
        <testcase name="n=8x9x5,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.149"/>
        <testcase name="n=8x9x5,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.152"/>
        <testcase name="n=8x9x5,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.172"/>
        <testcase name="n=8x9x5,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.178"/>
        <testcase name="n=8x9x5,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.369"/>
        <testcase name="n=8x9x5,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.373"/>
        <testcase name="n=8x9x5,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.393"/>
        <testcase name="n=8x9x5,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.287"/>
        <testcase name="n=8x9x5,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.355"/>
        <testcase name="n=8x9x5,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.251"/>
        <testcase name="n=8x9x5,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.427"/>
        <testcase name="n=8x9x5,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.409"/>
        <testcase name="n=8x9x5,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.264"/>
        <testcase name="n=8x9x5,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.425"/>
        <testcase name="n=8x9x5,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.308"/>
        <testcase name="n=8x9x5,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.425"/>
        <testcase name="n=8x9x5,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.810"/>
        <testcase name="n=8x9x5,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.406"/>
        <testcase name="n=8x9x5,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.392"/>
        <testcase name="n=8x9x5,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.407"/>
        <testcase name="n=8x9x5,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.880"/>
        <testcase name="n=8x9x5,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.442"/>
        <testcase name="n=8x9x5,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.863"/>
        <testcase name="n=8x9x5,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.406"/>
        <testcase name="n=8x9x5,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.420"/>
        <testcase name="n=8x9x5,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.413"/>
        <testcase name="n=8x9x5,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.404"/>
        <testcase name="n=8x9x5,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.881"/>
        <testcase name="n=8x9x5,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.424"/>
        <testcase name="n=8x9x5,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.433"/>
        <testcase name="n=8x9x5,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.419"/>
        <testcase name="n=8x9x5,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.410"/>
        <testcase name="n=7x11x13,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.437"/>
        <testcase name="n=7x11x13" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.490"/>
        <testcase name="n=7x11x13,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.446"/>
        <testcase name="n=7x11x13,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.445"/>
        <testcase name="n=7x11x13,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.471"/>
        <testcase name="n=7x11x13,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.476"/>
        <testcase name="n=7x11x13,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.494"/>
        <testcase name="n=7x11x13,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.503"/>
        <testcase name="n=7x11x13,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.494"/>
        <testcase name="n=7x11x13,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.490"/>
        <testcase name="n=7x11x13,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.521"/>
        <testcase name="n=7x11x13,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.528"/>
        <testcase name="n=7x11x13,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.515"/>
        <testcase name="n=7x11x13,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.111"/>
        <testcase name="n=7x11x13,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.525"/>
        <testcase name="n=7x11x13,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.514"/>
        <testcase name="n=7x11x13,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.560"/>
        <testcase name="n=7x11x13,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.137"/>
        <testcase name="n=7x11x13,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.142"/>
        <testcase name="n=7x11x13,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.164"/>
        <testcase name="n=7x11x13,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.138"/>
        <testcase name="n=7x11x13,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.133"/>
        <testcase name="n=7x11x13,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.156"/>
        <testcase name="n=7x11x13,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.168"/>
        <testcase name="n=7x11x13,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.480"/>
        <testcase name="n=7x11x13,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.376"/>
        <testcase name="n=7x11x13,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.494"/>
        <testcase name="n=7x11x13,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.439"/>
        <testcase name="n=7x11x13,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.483"/>
        <testcase name="n=7x11x13,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.490"/>
        <testcase name="n=7x11x13,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.463"/>
        <testcase name="n=7x11x13,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.517"/>
        <testcase name="n=7x11x13,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.437"/>
        <testcase name="n=7x11x13,prec=f64,in=planar,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.403"/>
        <testcase name="n=7x11x13,prec=f64,in=planar,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.456"/>
        <testcase name="n=7x11x13,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.540"/>
        <testcase name="n=7x11x13,prec=f64,in=planar,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.462"/>
        <testcase name="n=7x11x13,prec=f64,in=planar,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.439"/>
        <testcase name="n=7x11x13,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.557"/>
        <testcase name="n=7x11x13,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.549"/>
        <testcase name="n=7x11x13,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.129"/>
        <testcase name="n=7x11x13,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.127"/>
        <testcase name="n=7x11x13,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.147"/>
        <testcase name="n=7x11x13,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.151"/>
        <testcase name="n=7x11x13,prec=f64,place=in,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.150"/>
        <testcase name="n=7x11x13,prec=f64,place=in,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.149"/>
        <testcase name="n=7x11x13,prec=f64,place=in,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.158"/>
        <testcase name="n=7x11x13,prec=f64,place=in,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.149"/>
        <testcase name="n=7x11x13,kind=r2c,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.218"/>
        <testcase name="n=7x11x13,kind=r2c,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.174"/>
        <testcase name="n=7x11x13,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.226"/>
        <testcase name="n=7x11x13,kind=r2c,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.134"/>
        <testcase name="n=7x11x13,kind=r2c,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.180"/>
        <testcase name="n=7x11x13,kind=r2c,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.202"/>
        <testcase name="n=7x11x13,kind=r2c,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.135"/>
        <testcase name="n=7x11x13,kind=r2c,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.213"/>
        <testcase name="n=7x11x13,kind=r2c,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.217"/>
        <testcase name="n=7x11x13,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.217"/>
        <testcase name="n=7x11x13,kind=r2c,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.245"/>
        <testcase name="n=7x11x13,kind=r2c,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.243"/>
        <testcase name="n=7x11x13,kind=r2c,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.154"/>
        <testcase name="n=7x11x13,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.194"/>
        <testcase name="n=7x11x13,kind=r2c,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.224"/>
        <testcase name="n=7x11x13,kind=r2c,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.230"/>
        <testcase name="n=7x11x13,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.143"/>
        <testcase name="n=7x11x13,kind=r2c,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.141"/>
        <testcase name="n=7x11x13,kind=r2c,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.142"/>
        <testcase name="n=7x11x13,kind=r2c,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.162"/>
        <testcase name="n=7x11x13,kind=c2r,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.446"/>
        <testcase name="n=7x11x13,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.474"/>
        <testcase name="n=7x11x13,kind=c2r,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.366"/>
        <testcase name="n=7x11x13,kind=c2r,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.473"/>
        <testcase name="n=7x11x13,kind=c2r,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.365"/>
        <testcase name="n=7x11x13,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.370"/>
        <testcase name="n=7x11x13,kind=c2r,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.478"/>
        <testcase name="n=7x11x13,kind=c2r,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.470"/>
        <testcase name="n=7x11x13,kind=c2r,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.399"/>
        <testcase name="n=7x11x13,kind=c2r,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.373"/>
        <testcase name="n=7x11x13,kind=c2r,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.370"/>
        <testcase name="n=7x11x13,kind=c2r,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.465"/>
        <testcase name="n=7x11x13,kind=r2c,prec=f64,out=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.814"/>
        <testcase name="n=7x11x13,kind=r2c,prec=f64,out=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.829"/>
        <testcase name="n=7x11x13,kind=r2c,prec=f64,out=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.843"/>
        <testcase name="n=7x11x13,kind=r2c,prec=f64,out=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.851"/>
        <testcase name="n=11" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.165"/>
        <testcase name="n=11,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.172"/>
        <testcase name="n=7x11x13,kind=c2r,prec=f64,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.485"/>
        <testcase name="n=11,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.169"/>
        <testcase name="n=7x11x13,kind=c2r,prec=f64,in=planar,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.483"/>
        <testcase name="n=7x11x13,kind=c2r,prec=f64,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.491"/>
        <testcase name="n=7x11x13,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.501"/>
        <testcase name="n=7x11x13,kind=c2r,prec=f64,place=in,pre=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.478"/>
        <testcase name="n=7x11x13,kind=c2r,prec=f64,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.499"/>
        <testcase name="n=11,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.170"/>
        <testcase name="n=7x11x13,kind=c2r,prec=f64,in=planar,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.493"/>
        <testcase name="n=7x11x13,kind=c2r,prec=f64,in=planar,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.506"/>
        <testcase name="n=7x11x13,kind=c2r,prec=f64,in=planar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.508"/>
        <testcase name="n=7x11x13,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.492"/>
        <testcase name="n=7x11x13,kind=c2r,prec=f64,place=in,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.501"/>
        <testcase name="n=7x11x13,kind=c2r,prec=f64,place=in,pre=mul,post=mul" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.498"/>
        <testcase name="n=11,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.143"/>
        <testcase name="n=11,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.138"/>
        <testcase name="n=11,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.152"/>
        <testcase name="n=11,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.154"/>
        <testcase name="n=11,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.162"/>
        <testcase name="n=11,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.163"/>
        <testcase name="n=13,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.146"/>
        <testcase name="n=11,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.161"/>
        <testcase name="n=13,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.155"/>
        <testcase name="n=11,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.172"/>
        <testcase name="n=13" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.183"/>
        <testcase name="n=13,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.166"/>
        <testcase name="n=13,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.196"/>
        <testcase name="n=13,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.198"/>
        <testcase name="n=13,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.187"/>
        <testcase name="n=13,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.218"/>
        <testcase name="n=13,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.190"/>
        <testcase name="n=13,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.183"/>
        <testcase name="n=13,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.180"/>
        <testcase name="n=13,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.192"/>
        <testcase name="n=1331,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.374"/>
        <testcase name="n=1331" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.418"/>
        <testcase name="n=1331,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.421"/>
        <testcase name="n=1331,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.387"/>
        <testcase name="n=1331,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.414"/>
        <testcase name="n=1331,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.401"/>
        <testcase name="n=1331,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.396"/>
        <testcase name="n=1331,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.400"/>
        <testcase name="n=1331,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.395"/>
        <testcase name="n=1331,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.451"/>
        <testcase name="n=1331,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.487"/>
        <testcase name="n=1331,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.437"/>
        <testcase name="n=2197,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.496"/>
        <testcase name="n=2197" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.535"/>
        <testcase name="n=2197,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.470"/>
        <testcase name="n=2197,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.458"/>
        <testcase name="n=2197,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.476"/>
        <testcase name="n=2197,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.489"/>
        <testcase name="n=2197,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.595"/>
        <testcase name="n=2197,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.613"/>
        <testcase name="n=2197,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.697"/>
        <testcase name="n=2197,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.704"/>
        <testcase name="n=14641,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.685"/>
        <testcase name="n=14641,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.673"/>
        <testcase name="n=143" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.375"/>
        <testcase name="n=143,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.416"/>
        <testcase name="n=14641,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.717"/>
        <testcase name="n=14641,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.704"/>
        <testcase name="n=14641,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.717"/>
        <testcase name="n=14641,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.728"/>
        <testcase name="n=2197,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.475"/>
        <testcase name="n=2197,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.544"/>
        <testcase name="n=143,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.394"/>
        <testcase name="n=14641,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.757"/>
        <testcase name="n=143,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.464"/>
        <testcase name="n=14641,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.764"/>
        <testcase name="n=143,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.401"/>
        <testcase name="n=143,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.363"/>
        <testcase name="n=143,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.366"/>
        <testcase name="n=143,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.366"/>
        <testcase name="n=143,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.417"/>
        <testcase name="n=143,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.417"/>
        <testcase name="n=143,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.425"/>
        <testcase name="n=143,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.388"/>
        <testcase name="n=1001" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.554"/>
        <testcase name="n=1001,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.536"/>
        <testcase name="n=1001,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.486"/>
        <testcase name="n=1001,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.493"/>
        <testcase name="n=1001,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.625"/>
        <testcase name="n=1001,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.608"/>
        <testcase name="n=1001,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.429"/>
        <testcase name="n=1001,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.435"/>
        <testcase name="n=1001,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.445"/>
        <testcase name="n=1001,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.566"/>
        <testcase name="n=1001,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.562"/>
        <testcase name="n=1001,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.450"/>
        <testcase name="n=14641,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.113"/>
        <testcase name="n=14641,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.158"/>
        <testcase name="n=14641" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.504"/>
        <testcase name="n=14641,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.543"/>
        <testcase name="n=1024x32,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.562"/>
        <testcase name="n=1024x32" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.592"/>
        <testcase name="n=1024x32,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.625"/>
        <testcase name="n=1024x32,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.626"/>
        <testcase name="n=1024x32,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.123"/>
        <testcase name="n=1024x32,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.178"/>
        <testcase name="n=30030,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.110"/>
        <testcase name="n=30030,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.114"/>
        <testcase name="n=1024x32,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.972"/>
        <testcase name="n=1024x32,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.941"/>
        <testcase name="n=30030,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.284"/>
        <testcase name="n=30030,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.286"/>
        <testcase name="n=1024x32,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.548"/>
        <testcase name="n=1024x32,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.511"/>
        <testcase name="n=9x729" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.395"/>
        <testcase name="n=9x729,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.387"/>
        <testcase name="n=1024x32,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.598"/>
        <testcase name="n=1024x32,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.602"/>
        <testcase name="n=9x729,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.384"/>
        <testcase name="n=9x729,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.413"/>
        <testcase name="n=9x729,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.786"/>
        <testcase name="n=9x729,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.801"/>
        <testcase name="n=9x729,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.003"/>
        <testcase name="n=9x729,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.714"/>
        <testcase name="n=9x729,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.689"/>
        <testcase name="n=9x729,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.011"/>
        <testcase name="n=9x729,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.966"/>
        <testcase name="n=9x729,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.965"/>
        <testcase name="n=30030,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.641"/>
        <testcase name="n=30030,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.628"/>
        <testcase name="n=30030,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.664"/>
        <testcase name="n=30030,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.682"/>
        <testcase name="n=625x25" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.500"/>
        <testcase name="n=625x25,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.498"/>
        <testcase name="n=625x25,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.498"/>
        <testcase name="n=625x25,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.530"/>
        <testcase name="n=30030,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="4.045"/>
        <testcase name="n=30030,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="4.037"/>
        <testcase name="n=30030,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="4.335"/>
        <testcase name="n=30030" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="4.362"/>
        <testcase name="n=343x49,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.462"/>
        <testcase name="n=343x49" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.519"/>
        <testcase name="n=625x25,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.771"/>
        <testcase name="n=625x25,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.792"/>
        <testcase name="n=343x49,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.559"/>
        <testcase name="n=343x49,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.551"/>
        <testcase name="n=625x25,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.148"/>
        <testcase name="n=625x25,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.135"/>
        <testcase name="n=625x25,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.900"/>
        <testcase name="n=625x25,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.920"/>
        <testcase name="n=625x25,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.076"/>
        <testcase name="n=625x25,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.095"/>
        <testcase name="n=343x49,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.142"/>
        <testcase name="n=343x49,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.150"/>
        <testcase name="n=343x49,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.050"/>
        <testcase name="n=343x49,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.058"/>
        <testcase name="n=343x49,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.166"/>
        <testcase name="n=4096x2" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.927"/>
        <testcase name="n=4096x2,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.907"/>
        <testcase name="n=343x49,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.133"/>
        <testcase name="n=343x49,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.999"/>
        <testcase name="n=343x49,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.063"/>
        <testcase name="n=4096x2,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.036"/>
        <testcase name="n=4096x2,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.055"/>
        <testcase name="n=4096x2,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.985"/>
        <testcase name="n=4096x2,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.996"/>
        <testcase name="n=4096x2,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.187"/>
        <testcase name="n=4096x2,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.240"/>
        <testcase name="n=32x32x32,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.650"/>
        <testcase name="n=32x32x32" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.662"/>
        <testcase name="n=32x32x32,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.715"/>
        <testcase name="n=32x32x32,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.710"/>
        <testcase name="n=4096x2,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.970"/>
        <testcase name="n=4096x2,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.976"/>
        <testcase name="n=4096x2,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.356"/>
        <testcase name="n=4096x2,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.401"/>
        <testcase name="n=32x32x32,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.957"/>
        <testcase name="n=32x32x32,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.983"/>
        <testcase name="n=27x27x27,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.543"/>
        <testcase name="n=32x32x32,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.190"/>
        <testcase name="n=27x27x27" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.577"/>
        <testcase name="n=32x32x32,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.172"/>
        <testcase name="n=27x27x27,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.553"/>
        <testcase name="n=27x27x27,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.584"/>
        <testcase name="n=32x32x32,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.984"/>
        <testcase name="n=25x25x25,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.201"/>
        <testcase name="n=32x32x32,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.022"/>
        <testcase name="n=32x32x32,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.271"/>
        <testcase name="n=32x32x32,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.305"/>
        <testcase name="n=25x25x25,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.596"/>
        <testcase name="n=25x25x25,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.638"/>
        <testcase name="n=27x27x27,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.892"/>
        <testcase name="n=27x27x27,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.862"/>
        <testcase name="n=27x27x27,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.261"/>
        <testcase name="n=27x27x27,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.264"/>
        <testcase name="n=27x27x27,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.950"/>
        <testcase name="n=27x27x27,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.988"/>
        <testcase name="n=27x27x27,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.172"/>
        <testcase name="n=27x27x27,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.223"/>
        <testcase name="n=49x7x7" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.470"/>
        <testcase name="n=49x7x7,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.479"/>
        <testcase name="n=25x25x25,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.028"/>
        <testcase name="n=25x25x25,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.158"/>
        <testcase name="n=25x25x25,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.048"/>
        <testcase name="n=32,dir=inv" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.002"/>
        <testcase name="n=32,prec=f64,dir=inv" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.005"/>
        <testcase name="n=25x25x25,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.094"/>
        <testcase name="n=8192,dir=inv" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.014"/>
        <testcase name="n=49x7x7,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.473"/>
        <testcase name="n=729,dir=inv" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.009"/>
        <testcase name="n=49x7x7,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.490"/>
        <testcase name="n=8192,prec=f64,dir=inv" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.028"/>
        <testcase name="n=729,prec=f64,dir=inv" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.019"/>
        <testcase name="n=15625,dir=inv" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.016"/>
        <testcase name="n=343,dir=inv" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.008"/>
        <testcase name="n=15625,prec=f64,dir=inv" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.019"/>
        <testcase name="n=343,prec=f64,dir=inv" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.010"/>
        <testcase name="n=2310,prec=f64,dir=inv" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.014"/>
        <testcase name="n=64x64,dir=inv" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.011"/>
        <testcase name="n=8x9x5,dir=inv" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.004"/>
        <testcase name="n=2310,dir=inv" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.021"/>
        <testcase name="n=8x9x5,prec=f64,dir=inv" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.005"/>
        <testcase name="n=32,batch=128,pre=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.226"/>
        <testcase name="n=32,batch=128,pre=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.234"/>
        <testcase name="n=25x25x25,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.200"/>
        <testcase name="n=25x25x25,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.995"/>
        <testcase name="n=25x25x25,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.233"/>
        <testcase name="n=25x25x25,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.009"/>
        <testcase name="n=32,batch=128,pre=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.279"/>
        <testcase name="n=64x64,prec=f64,dir=inv" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.414"/>
        <testcase name="n=32,kind=r2c,batch=128,pre=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.207"/>
        <testcase name="n=32,kind=r2c,batch=128,pre=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.223"/>
        <testcase name="n=32,kind=c2r,batch=128,pre=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.208"/>
        <testcase name="n=32,kind=r2c,batch=128,pre=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.243"/>
        <testcase name="n=32,kind=c2r,batch=128,pre=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.242"/>
        <testcase name="n=32,kind=c2r,batch=128,pre=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.235"/>
        <testcase name="n=49x7x7,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.841"/>
        <testcase name="n=49x7x7,kind=r2c,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.816"/>
        <testcase name="n=49x7x7,kind=r2c,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.038"/>
        <testcase name="n=49x7x7,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.092"/>
        <testcase name="n=49x7x7,kind=c2r,prec=f64,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.903"/>
        <testcase name="n=1024,batch=128,pre=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.468"/>
        <testcase name="n=49x7x7,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.957"/>
        <testcase name="n=1024,kind=r2c,batch=128,pre=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.350"/>
        <testcase name="n=1024,batch=128,pre=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.419"/>
        <testcase name="n=1024,kind=r2c,batch=128,pre=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.366"/>
        <testcase name="n=729,batch=128,pre=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.263"/>
        <testcase name="n=1024,kind=c2r,batch=128,pre=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.360"/>
        <testcase name="n=729,batch=128,pre=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.274"/>
        <testcase name="n=1024,kind=c2r,batch=128,pre=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.378"/>
        <testcase name="n=1024,kind=r2c,batch=128,pre=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.389"/>
        <testcase name="n=49x7x7,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.126"/>
        <testcase name="n=49x7x7,kind=c2r,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.113"/>
        <testcase name="n=1024,batch=128,pre=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.461"/>
        <testcase name="n=729,batch=128,pre=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.331"/>
        <testcase name="n=729,kind=r2c,batch=128,pre=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.252"/>
        <testcase name="n=729,kind=r2c,batch=128,pre=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.263"/>
        <testcase name="n=729,kind=c2r,batch=128,pre=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.241"/>
        <testcase name="n=1024,kind=c2r,batch=128,pre=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.423"/>
        <testcase name="n=8192,kind=r2c,batch=128,pre=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.148">
            <skipped message="unsupported: clFFT has no local memory left for the callback"/>
        </testcase>
        <testcase name="n=729,kind=c2r,batch=128,pre=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.277"/>
        <testcase name="n=729,kind=c2r,batch=128,pre=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.267"/>
        <testcase name="n=729,kind=r2c,batch=128,pre=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.365"/>
        <testcase name="n=8192,kind=c2r,batch=128,pre=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.281"/>
        <testcase name="n=32,batch=128,post=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.221"/>
        <testcase name="n=32,batch=128,post=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.220"/>
        <testcase name="n=32,kind=r2c,batch=128,post=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.192"/>
        <testcase name="n=8192,kind=r2c,batch=128,pre=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.392"/>
        <testcase name="n=8192,kind=c2r,batch=128,pre=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.305"/>
        <testcase name="n=32,kind=r2c,batch=128,post=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.226"/>
        <testcase name="n=8192,kind=c2r,batch=128,pre=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.371"/>
        <testcase name="n=32,batch=128,post=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.284"/>
        <testcase name="n=32,kind=c2r,batch=128,post=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.232"/>
        <testcase name="n=32,kind=c2r,batch=128,post=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.229"/>
        <testcase name="n=8192,batch=128,pre=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.584"/>
        <testcase name="n=8192,kind=r2c,batch=128,pre=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.563"/>
        <testcase name="n=32,kind=c2r,batch=128,post=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.285"/>
        <testcase name="n=8192,batch=128,pre=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.732"/>
        <testcase name="n=1024,kind=r2c,batch=128,post=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.370"/>
        <testcase name="n=1024,kind=r2c,batch=128,post=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.371"/>
        <testcase name="n=1024,kind=c2r,batch=128,post=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.353"/>
        <testcase name="n=1024,batch=128,post=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.446"/>
        <testcase name="n=1024,batch=128,post=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.441"/>
        <testcase name="n=729,batch=128,post=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.273"/>
        <testcase name="n=729,batch=128,post=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.257"/>
        <testcase name="n=1024,kind=c2r,batch=128,post=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.350"/>
        <testcase name="n=729,kind=r2c,batch=128,post=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.270"/>
        <testcase name="n=1024,kind=c2r,batch=128,post=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.417"/>
        <testcase name="n=729,batch=128,post=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.325"/>
        <testcase name="n=729,kind=r2c,batch=128,post=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.247"/>
        <testcase name="n=1024,batch=128,post=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.572"/>
        <testcase name="n=729,kind=c2r,batch=128,post=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.261"/>
        <testcase name="n=8192,kind=r2c,batch=128,post=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.133">
            <skipped message="unsupported: clFFT has no local memory left for the callback"/>
        </testcase>
        <testcase name="n=729,kind=c2r,batch=128,post=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.303"/>
        <testcase name="n=32,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.070"/>
        <testcase name="n=32,kind=r2c,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.045"/>
        <testcase name="n=32,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.079"/>
        <testcase name="n=32,kind=r2c,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.021"/>
        <testcase name="n=729,kind=c2r,batch=128,post=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.330"/>
        <testcase name="n=32,kind=c2r,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.019"/>
        <testcase name="n=32,kind=r2c,batch=128,post=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.646">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n1-r2c-post-local-152d08
fftfuzz check n=1,kind=r2c,post=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=32,kind=c2r,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.066"/>
        <testcase name="n=8192,kind=r2c,batch=128,post=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.482"/>
        <testcase name="n=8192,kind=c2r,batch=128,post=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.372"/>
        <testcase name="n=8192,batch=128,post=scalar" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.577"/>
        <testcase name="n=8192,kind=r2c,batch=128,post=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.482"/>
        <testcase name="n=8192,kind=c2r,batch=128,post=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.428"/>
        <testcase name="n=8192,batch=128,post=struct" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.589"/>
        <testcase name="n=8192,kind=c2r,batch=128,post=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.386"/>
        <testcase name="n=8192,batch=128,post=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.674"/>
        <testcase name="n=1024,kind=r2c,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.396"/>
        <testcase name="n=1024,kind=c2r,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.351"/>
        <testcase name="n=729,kind=r2c,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.265"/>
        <testcase name="n=1024,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.528"/>
        <testcase name="n=729,kind=c2r,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.294"/>
        <testcase name="n=729,kind=c2r,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.361"/>
        <testcase name="n=729,kind=r2c,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.368"/>
        <testcase name="n=729,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.428"/>
        <testcase name="n=1024,kind=c2r,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.489"/>
        <testcase name="n=625,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.340"/>
        <testcase name="n=625,kind=r2c,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.289"/>
        <testcase name="n=625,kind=r2c,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.235"/>
        <testcase name="n=1024,kind=r2c,batch=128,post=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.974">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n1-r2c-post-local-152d08
fftfuzz check n=1,kind=r2c,post=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=729,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.544"/>
        <testcase name="n=343,kind=r2c,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.187"/>
        <testcase name="n=121,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.071"/>
        <testcase name="n=625,kind=c2r,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.290"/>
        <testcase name="n=343,kind=c2r,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.122"/>
        <testcase name="n=8192,batch=128,pre=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.201">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n8192-pre-local-d6ab8a
fftfuzz check n=8192,pre=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1024,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.829"/>
        <testcase name="n=343,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.239"/>
        <testcase name="n=121,kind=r2c,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.086"/>
        <testcase name="n=121,kind=c2r,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.045"/>
        <testcase name="n=625,kind=c2r,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.321"/>
        <testcase name="n=121,kind=r2c,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.063"/>
        <testcase name="n=343,kind=r2c,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.214"/>
        <testcase name="n=121,kind=c2r,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.059"/>
        <testcase name="n=625,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.488"/>
        <testcase name="n=343,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.307"/>
        <testcase name="n=169,kind=c2r,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.096"/>
        <testcase name="n=169,kind=c2r,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.103"/>
        <testcase name="n=169,kind=r2c,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.107"/>
        <testcase name="n=343,kind=c2r,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.254"/>
        <testcase name="n=169,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.133"/>
        <testcase name="n=169,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.155"/>
        <testcase name="n=729,kind=r2c,batch=128,post=local" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.167">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n1-r2c-post-local-152d08
fftfuzz check n=1,kind=r2c,post=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=16384,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.961"/>
        <testcase name="n=1024,kind=r2c,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.868"/>
        <testcase name="n=5120,prec=f64,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.207"/>
        <testcase name="n=169,kind=r2c,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.783"/>
        <testcase name="n=121,prec=f64,batch=2048" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.890"/>
        <testcase name="n=6144,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.086"/>
        <testcase name="n=16384,place=in,in=planar,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.803"/>
        <testcase name="n=8192,place=in,in=planar,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.861"/>
        <testcase name="n=8192,prec=f64,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.904"/>
        <testcase name="n=16384,prec=f64,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="4.064"/>
        <testcase name="n=16384,prec=f64,place=in,in=planar,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="4.086"/>
        <testcase name="n=6144,prec=f64,place=in,in=planar,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.290"/>
        <testcase name="n=8192,prec=f64,place=in,in=planar,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="4.533"/>
        <testcase name="n=5120,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="4.703"/>
        <testcase name="n=6912,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="4.879"/>
        <testcase name="n=6912,prec=f64,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="4.916"/>
        <testcase name="n=6912,place=in,in=planar,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="5.123"/>
        <testcase name="n=6912,prec=f64,place=in,in=planar,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="5.130"/>
        <testcase name="n=5120,place=in,in=planar,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="4.827"/>
        <testcase name="n=10240,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.579"/>
        <testcase name="n=10240,prec=f64,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.514"/>
        <testcase name="n=6144,prec=f64,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.725"/>
        <testcase name="n=6144,place=in,in=planar,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.760"/>
        <testcase name="n=5120,prec=f64,place=in,in=planar,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="4.466"/>
        <testcase name="n=10240,place=in,in=planar,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.658"/>
        <testcase name="n=10240,prec=f64,place=in,in=planar,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="1.704"/>
        <testcase name="n=8640,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.106"/>
        <testcase name="n=8640,prec=f64,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.207"/>
        <testcase name="n=8640,place=in,in=planar,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.364"/>
        <testcase name="n=4320,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.030"/>
        <testcase name="n=8640,prec=f64,place=in,in=planar,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.350"/>
        <testcase name="n=4320,place=in,in=planar,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.194"/>
        <testcase name="n=4320,prec=f64,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.099"/>
        <testcase name="n=4320,prec=f64,place=in,in=planar,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.161"/>
        <testcase name="n=4194304,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.267"/>
        <testcase name="shipped:exchange-f64.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.103"/>
        <testcase name="shipped:exchange-large.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.101"/>
        <testcase name="shipped:exchange-offset-1.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.084"/>
        <testcase name="n=4194304,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.729"/>
        <testcase name="shipped:exchange-offset-3-f64.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.102"/>
        <testcase name="shipped:exchange.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.108"/>
        <testcase name="n=4194304" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.061"/>
        <testcase name="shipped:exchange-small.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.180"/>
        <testcase name="shipped:transpose-global-planar-f32.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.226"/>
        <testcase name="shipped:transpose-global-interleaved-f32.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.283"/>
        <testcase name="shipped:transpose-global-real-f32.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.004"/>
        <testcase name="shipped:transpose-global-interleaved-f64.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.306"/>
        <testcase name="shipped:transpose-local-interleaved-f32.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.004"/>
        <testcase name="shipped:transpose-local-interleaved-f64.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.003"/>
        <testcase name="shipped:transpose-local-planar-f32.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.003"/>
        <testcase name="n=4194304,kind=r2c,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.872"/>
        <testcase name="shipped:transpose-local-real-f32.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.004"/>
        <testcase name="shipped:transpose-global-planar-f64.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.194"/>
        <testcase name="shipped:transpose-global-real-f64.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.203"/>
        <testcase name="n=4194304,kind=c2r,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="2.544"/>
        <testcase name="shipped:transpose-local-planar-f64.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.140"/>
        <testcase name="shipped:transpose-local-real-f64.toml" classname="none on NVIDIA CUDA 580.178.04: NVIDIA H200" time="0.139"/>
        <testcase name="n=4194304,prec=f64" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="3.411"/>
        <testcase name="n=8388608,place=in,nomemalloc" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="4.088"/>
        <testcase name="n=256x256x256,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="4.932"/>
        <testcase name="n=16777216,kind=r2c" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="6.983"/>
        <testcase name="n=16777216,kind=c2r" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="7.374"/>
        <testcase name="n=16777216" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="8.045"/>
        <testcase name="n=4096x4096,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="6.473"/>
        <testcase name="n=9765625,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="7.763"/>
        <testcase name="n=14348907,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="8.623"/>
        <testcase name="n=5764801,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="9.154"/>
        <testcase name="n=67108864,place=in" classname="clFFT 2.12.2 on NVIDIA CUDA 580.178.04: NVIDIA H200" time="22.318"/>
    </testsuite>
    <testsuite name="Oclgrind 21.10: Oclgrind Simulator" tests="76" skipped="15" errors="0" failures="0">
        <testcase name="n=1" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.200"/>
        <testcase name="n=64" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.089"/>
        <testcase name="n=27,dir=inv,batch=5,data=impulse" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.143"/>
        <testcase name="n=25,prec=f64,place=in,data=tone" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.075"/>
        <testcase name="n=49,in=planar,data=ramp" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.101"/>
        <testcase name="n=11,out=planar,scale=0.5,data=constant" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.123"/>
        <testcase name="n=13,place=in,in=planar,data=wide" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.159"/>
        <testcase name="n=16,batch=2048,in=planar,out=planar" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator"/>
        </testcase>
        <testcase name="n=6,batch=3,istride=3,ostride=2,idist=1,odist=15" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.062"/>
        <testcase name="n=6,batch=3,ostride=3,idist=7,odist=1" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.057"/>
        <testcase name="n=3x5,istride=5x1,ostride=1x4" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.093"/>
        <testcase name="n=3x5,prec=f64,istride=1x4,ostride=5x1" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.087"/>
        <testcase name="n=2x3x4,dir=inv,istride=2x4x12" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.121"/>
        <testcase name="n=33,tmp=user" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.170"/>
        <testcase name="n=6,kind=r2c,batch=3,place=in" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.058"/>
        <testcase name="n=9,kind=c2r,batch=2,in=planar" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.078"/>
        <testcase name="n=33,kind=r2c,out=planar" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.126"/>
        <testcase name="n=33,kind=c2r,place=in" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.092"/>
        <testcase name="n=8192,kind=r2c" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.385"/>
        <testcase name="n=4x6,kind=r2c,prec=f64" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.176"/>
        <testcase name="n=4x3x2,kind=c2r" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.227"/>
        <testcase name="n=5000,out=planar" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.624"/>
        <testcase name="n=64x32,transposed" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.310"/>
        <testcase name="n=64x64,place=in" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.869"/>
        <testcase name="n=6561,place=in,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="2.296"/>
        <testcase name="n=8192,place=in,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="2.541"/>
        <testcase name="n=10,pre=scalar,post=struct" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.077"/>
        <testcase name="n=5,prec=f64,in=planar,out=planar,pre=struct,post=scalar" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.040"/>
        <testcase name="n=6,kind=r2c,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.075"/>
        <testcase name="n=6,kind=c2r,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.088"/>
        <testcase name="n=2,batch=64,pre=local,post=local" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.034"/>
        <testcase name="n=4096,kind=c2r" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.750"/>
        <testcase name="n=4096,kind=r2c" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.633"/>
        <testcase name="n=70,kind=c2r,prec=f64" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.679"/>
        <testcase name="n=4,kind=r2c,prec=f64" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.033"/>
        <testcase name="n=131072x2" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator"/>
        </testcase>
        <testcase name="n=2x4" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.073"/>
        <testcase name="n=8x8" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.155"/>
        <testcase name="n=15x15" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.414"/>
        <testcase name="n=128x128" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="2.218"/>
        <testcase name="n=8192" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.164"/>
        <testcase name="n=1048576" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator"/>
        </testcase>
        <testcase name="n=25x25x25" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.697"/>
        <testcase name="n=200x200,place=in" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator"/>
        </testcase>
        <testcase name="n=1000" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.355"/>
        <testcase name="n=4,kind=r2c" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.034"/>
        <testcase name="n=8" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.049"/>
        <testcase name="n=64x32,post=mul,transposed" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.322">
            <skipped message="known: wrong: out[2976] is 90.45151, expected 134.97061" type="wrong">finding wrong-n64x32-post-mul-transposed-884295
fftfuzz check n=64x32,post=mul,transposed --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=131072,ostride=2" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator"/>
        </testcase>
        <testcase name="n=1,kind=r2c,post=local" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.046">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n1-r2c-post-local-152d08
fftfuzz check n=1,kind=r2c,post=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,post=mul,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="2.937">
            <skipped message="known: wrong: data[19685] is -202.17973, expected -73.221855" type="wrong">finding wrong-n6561-batch-2-place-in-post-mul-nomemall-fb5987
fftfuzz check n=6561,batch=2,place=in,post=mul,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3072,prec=f64,place=in,idist=3075,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="2.081">
            <skipped message="known: wrong: 6016 of 6144 values are NaN or infinite: data[0] is NaN, expected -7.582568600079249" type="wrong">finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.107">
            <skipped message="known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed" type="crash">finding crash-n2401x2-f64-place-in-istride-1x2403-nome-0d79d1
fftfuzz check n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,idist=6564,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="3.596">
            <skipped message="known: wrong: 12630 of 26244 values are NaN or infinite: data[13128] is NaN, expected 44.47846" type="wrong">finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8192,pre=local" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.415">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n8192-pre-local-d6ab8a
fftfuzz check n=8192,pre=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:exchange-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.076"/>
        <testcase name="shipped:exchange-large.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.024"/>
        <testcase name="shipped:exchange-offset-1.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.057"/>
        <testcase name="shipped:exchange-offset-3-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.049"/>
        <testcase name="shipped:exchange-small.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.046"/>
        <testcase name="shipped:exchange.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.037"/>
        <testcase name="n=1x8192,kind=c2r,idist=8193,tmp=user" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.631">
            <skipped message="known: stray-write: tmp[65536] was written, past the buffer&apos;s 65536 values" type="stray-write">finding stray-write-n1x8192-c2r-idist-8193-tmp-user-b30354
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:transpose-global-interleaved-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.063"/>
        <testcase name="shipped:transpose-global-interleaved-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.041"/>
        <testcase name="shipped:transpose-global-planar-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.081"/>
        <testcase name="shipped:transpose-global-planar-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.083"/>
        <testcase name="shipped:transpose-global-real-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.043"/>
        <testcase name="shipped:transpose-global-real-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.037"/>
        <testcase name="shipped:transpose-local-interleaved-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.056"/>
        <testcase name="shipped:transpose-local-interleaved-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.037"/>
        <testcase name="shipped:transpose-local-planar-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.045"/>
        <testcase name="shipped:transpose-local-planar-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.042"/>
        <testcase name="shipped:transpose-local-real-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.037"/>
        <testcase name="shipped:transpose-local-real-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.050"/>
        <testcase name="n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.267">
            <skipped message="known: wrong: out[114] is -1.1905291, expected 3.3009806" type="wrong">finding wrong-n4x2x2-r2c-istride-1x100x8-ostride-1x50x-f7c73f
fftfuzz check n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x243000,prec=f64,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.234">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed" type="crash">finding crash-n2x243000-f64-nomemalloc-b944a2
fftfuzz check n=2x243000,prec=f64,nomemalloc --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
    </testsuite>
    <testsuite name="PoCL 3.1+debian: pthread-haswell-AMD EPYC" tests="76" skipped="11" errors="0" failures="0">
        <testcase name="n=1" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.658"/>
        <testcase name="n=64" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="2.782"/>
        <testcase name="n=27,dir=inv,batch=5,data=impulse" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.774"/>
        <testcase name="n=25,prec=f64,place=in,data=tone" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.281"/>
        <testcase name="n=11,out=planar,scale=0.5,data=constant" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.785"/>
        <testcase name="n=49,in=planar,data=ramp" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.670"/>
        <testcase name="n=13,place=in,in=planar,data=wide" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.928"/>
        <testcase name="n=16,batch=2048,in=planar,out=planar" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.193"/>
        <testcase name="n=6,batch=3,istride=3,ostride=2,idist=1,odist=15" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.613"/>
        <testcase name="n=6,batch=3,ostride=3,idist=7,odist=1" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.501"/>
        <testcase name="n=3x5,istride=5x1,ostride=1x4" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.279"/>
        <testcase name="n=3x5,prec=f64,istride=1x4,ostride=5x1" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.274"/>
        <testcase name="n=33,tmp=user" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.487"/>
        <testcase name="n=2x3x4,dir=inv,istride=2x4x12" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="2.389"/>
        <testcase name="n=6,kind=r2c,batch=3,place=in" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.551"/>
        <testcase name="n=9,kind=c2r,batch=2,in=planar" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.322"/>
        <testcase name="n=33,kind=r2c,out=planar" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.691"/>
        <testcase name="n=33,kind=c2r,place=in" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.636"/>
        <testcase name="n=4x6,kind=r2c,prec=f64" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="2.811"/>
        <testcase name="n=4x3x2,kind=c2r" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="3.201"/>
        <testcase name="n=8192,kind=r2c" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="9.986"/>
        <testcase name="n=64x32,transposed" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="4.726"/>
        <testcase name="n=5000,out=planar" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="10.320"/>
        <testcase name="n=64x64,place=in" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="4.664"/>
        <testcase name="n=6561,place=in,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="9.326"/>
        <testcase name="n=10,pre=scalar,post=struct" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.827"/>
        <testcase name="n=8192,place=in,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="8.446"/>
        <testcase name="n=5,prec=f64,in=planar,out=planar,pre=struct,post=scalar" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.735"/>
        <testcase name="n=6,kind=r2c,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.813"/>
        <testcase name="n=6,kind=c2r,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.909"/>
        <testcase name="n=2,batch=64,pre=local,post=local" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.391"/>
        <testcase name="n=4096,kind=c2r" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="6.066"/>
        <testcase name="n=4096,kind=r2c" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="5.822"/>
        <testcase name="n=4,kind=r2c,prec=f64" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.861"/>
        <testcase name="n=131072x2" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="7.348"/>
        <testcase name="n=2x4" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.557"/>
        <testcase name="n=70,kind=c2r,prec=f64" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="11.655"/>
        <testcase name="n=8x8" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="2.016"/>
        <testcase name="n=15x15" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="3.774"/>
        <testcase name="n=128x128" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="6.240"/>
        <testcase name="n=8192" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="4.826"/>
        <testcase name="n=25x25x25" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="4.604"/>
        <testcase name="n=1048576" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="9.574"/>
        <testcase name="n=1000" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="5.675"/>
        <testcase name="n=4,kind=r2c" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.847"/>
        <testcase name="n=8" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.024"/>
        <testcase name="n=200x200,place=in" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="12.093"/>
        <testcase name="n=131072,ostride=2" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.088">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed" type="crash">finding crash-n131072-ostride-2-762911
fftfuzz check n=131072,ostride=2 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,kind=r2c,post=local" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.318">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n1-r2c-post-local-152d08
fftfuzz check n=1,kind=r2c,post=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x32,post=mul,transposed" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="5.201">
            <skipped message="known: wrong: out[2976] is 90.45151, expected 134.97061" type="wrong">finding wrong-n64x32-post-mul-transposed-884295
fftfuzz check n=64x32,post=mul,transposed --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,post=mul,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="8.431">
            <skipped message="known: wrong: data[19685] is -202.17973, expected -73.221855" type="wrong">finding wrong-n6561-batch-2-place-in-post-mul-nomemall-fb5987
fftfuzz check n=6561,batch=2,place=in,post=mul,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3072,prec=f64,place=in,idist=3075,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="9.618">
            <skipped message="known: wrong: 6016 of 6144 values are NaN or infinite: data[0] is NaN, expected -7.582568600079249" type="wrong">finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.049">
            <skipped message="known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed" type="crash">finding crash-n2401x2-f64-place-in-istride-1x2403-nome-0d79d1
fftfuzz check n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,idist=6564,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="7.907">
            <skipped message="known: wrong: 12630 of 26244 values are NaN or infinite: data[13128] is NaN, expected 44.47846" type="wrong">finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8192,pre=local" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="3.601">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n8192-pre-local-d6ab8a
fftfuzz check n=8192,pre=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:exchange-f64.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.496"/>
        <testcase name="shipped:exchange-large.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.550"/>
        <testcase name="shipped:exchange-offset-1.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.501"/>
        <testcase name="shipped:exchange-offset-3-f64.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.498"/>
        <testcase name="shipped:exchange-small.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.518"/>
        <testcase name="shipped:exchange.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.513"/>
        <testcase name="shipped:transpose-global-interleaved-f32.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.758"/>
        <testcase name="shipped:transpose-global-interleaved-f64.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.642"/>
        <testcase name="shipped:transpose-global-planar-f32.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.471"/>
        <testcase name="shipped:transpose-global-planar-f64.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.273"/>
        <testcase name="shipped:transpose-global-real-f32.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.973"/>
        <testcase name="shipped:transpose-global-real-f64.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.676"/>
        <testcase name="shipped:transpose-local-interleaved-f32.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.977"/>
        <testcase name="shipped:transpose-local-interleaved-f64.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.631"/>
        <testcase name="shipped:transpose-local-planar-f32.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.848"/>
        <testcase name="shipped:transpose-local-planar-f64.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.833"/>
        <testcase name="shipped:transpose-local-real-f32.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.673"/>
        <testcase name="shipped:transpose-local-real-f64.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.974"/>
        <testcase name="n=1x8192,kind=c2r,idist=8193,tmp=user" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="10.666">
            <skipped message="known: stray-write: tmp[65536] was written, past the buffer&apos;s 65536 values" type="stray-write">finding stray-write-n1x8192-c2r-idist-8193-tmp-user-b30354
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.383">
            <skipped message="known: wrong: out[114] is -1.1905291, expected 3.3009806" type="wrong">finding wrong-n4x2x2-r2c-istride-1x100x8-ostride-1x50x-f7c73f
fftfuzz check n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x243000,prec=f64,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.329">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed" type="crash">finding crash-n2x243000-f64-nomemalloc-b944a2
fftfuzz check n=2x243000,prec=f64,nomemalloc --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
    </testsuite>
    <testsuite name="PoCL 7.1: cpu-haswell-AMD EPYC" tests="76" skipped="21" errors="0" failures="0">
        <testcase name="n=1" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="2.028"/>
        <testcase name="n=27,dir=inv,batch=5,data=impulse" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.588"/>
        <testcase name="n=64" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="2.658"/>
        <testcase name="n=25,prec=f64,place=in,data=tone" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.685"/>
        <testcase name="n=49,in=planar,data=ramp" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.814"/>
        <testcase name="n=11,out=planar,scale=0.5,data=constant" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.517"/>
        <testcase name="n=13,place=in,in=planar,data=wide" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.580"/>
        <testcase name="n=6,batch=3,istride=3,ostride=2,idist=1,odist=15" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.292"/>
        <testcase name="n=16,batch=2048,in=planar,out=planar" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.593"/>
        <testcase name="n=6,batch=3,ostride=3,idist=7,odist=1" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.318"/>
        <testcase name="n=3x5,istride=5x1,ostride=1x4" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.737"/>
        <testcase name="n=3x5,prec=f64,istride=1x4,ostride=5x1" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.876"/>
        <testcase name="n=33,tmp=user" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.642"/>
        <testcase name="n=2x3x4,dir=inv,istride=2x4x12" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.381"/>
        <testcase name="n=6,kind=r2c,batch=3,place=in" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.530"/>
        <testcase name="n=9,kind=c2r,batch=2,in=planar" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.860"/>
        <testcase name="n=33,kind=r2c,out=planar" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="3.116"/>
        <testcase name="n=33,kind=c2r,place=in" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="2.904"/>
        <testcase name="n=4x6,kind=r2c,prec=f64" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.305">
            <skipped message="known: wrong: out[10] is -1.442184621990675, expected 2.730437785781115" type="wrong">finding wrong-n4-r2c-9d2212
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8192,kind=r2c" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.338">
            <skipped message="known: wrong: out[7043] is 52.056206, expected -95.707726" type="wrong">finding wrong-n4-r2c-9d2212
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4x3x2,kind=c2r" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="4.307"/>
        <testcase name="n=64x32,transposed" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="2.046"/>
        <testcase name="n=5000,out=planar" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="6.428"/>
        <testcase name="n=64x64,place=in" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="2.335"/>
        <testcase name="n=6561,place=in,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="3.960"/>
        <testcase name="n=10,pre=scalar,post=struct" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.572"/>
        <testcase name="n=8192,place=in,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="4.588"/>
        <testcase name="n=5,prec=f64,in=planar,out=planar,pre=struct,post=scalar" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.524"/>
        <testcase name="n=6,kind=r2c,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.434"/>
        <testcase name="n=6,kind=c2r,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.525"/>
        <testcase name="n=2,batch=64,pre=local,post=local" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.619"/>
        <testcase name="n=4096,kind=c2r" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.102">
            <skipped message="known: wrong: out[4062] is 0.106936015, expected -0.7413495" type="wrong">finding wrong-n4-r2c-9d2212
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,kind=r2c" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.151">
            <skipped message="known: wrong: out[828] is -9.536743e-7, expected 92.31583" type="wrong">finding wrong-n4-r2c-9d2212
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c,prec=f64" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.081">
            <skipped message="known: wrong: out[4] is 0.0, expected 1.578711724457149" type="wrong">finding wrong-n4-r2c-9d2212
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=70,kind=c2r,prec=f64" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.102">
            <skipped message="known: wrong: out[58] is 0.6509294533855629, expected 0.6212924689299342" type="wrong">finding wrong-n4-r2c-9d2212
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x4" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.719"/>
        <testcase name="n=8x8" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.886"/>
        <testcase name="n=131072x2" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.545">
            <skipped message="known: wrong: out[369685] is 5846.171, expected 43.387405" type="wrong">finding wrong-n4-r2c-9d2212
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=15x15" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.950"/>
        <testcase name="n=8192" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.851"/>
        <testcase name="n=128x128" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="3.320"/>
        <testcase name="n=25x25x25" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="2.800"/>
        <testcase name="n=1048576" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.626">
            <skipped message="known: wrong: out[462275] is 32342.994, expected 728.4168" type="wrong">finding wrong-n4-r2c-9d2212
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1000" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.155">
            <skipped message="known: wrong: out[1823] is 166.84479, expected 13.998978" type="wrong">finding wrong-n4-r2c-9d2212
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=200x200,place=in" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="6.861"/>
        <testcase name="n=8" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.732"/>
        <testcase name="n=64x32,post=mul,transposed" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.260">
            <skipped message="known: wrong: out[2976] is 90.45151, expected 134.97061" type="wrong">finding wrong-n64x32-post-mul-transposed-884295
fftfuzz check n=64x32,post=mul,transposed --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=131072,ostride=2" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.089">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed" type="crash">finding crash-n131072-ostride-2-762911
fftfuzz check n=131072,ostride=2 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.121">
            <skipped message="known: wrong: out[4] is 0.0, expected 1.5787117" type="wrong">finding wrong-n4-r2c-9d2212
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,kind=r2c,post=local" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.359">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n1-r2c-post-local-152d08
fftfuzz check n=1,kind=r2c,post=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,post=mul,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.436">
            <skipped message="known: wrong: data[19685] is -202.17973, expected -73.221855" type="wrong">finding wrong-n6561-batch-2-place-in-post-mul-nomemall-fb5987
fftfuzz check n=6561,batch=2,place=in,post=mul,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3072,prec=f64,place=in,idist=3075,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.396">
            <skipped message="known: wrong: 6016 of 6144 values are NaN or infinite: data[0] is NaN, expected -7.582568600079249" type="wrong">finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.061">
            <skipped message="known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed" type="crash">finding crash-n2401x2-f64-place-in-istride-1x2403-nome-0d79d1
fftfuzz check n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,idist=6564,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.391">
            <skipped message="known: wrong: 12630 of 26244 values are NaN or infinite: data[13128] is NaN, expected 44.47846" type="wrong">finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8192,pre=local" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.674">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n8192-pre-local-d6ab8a
fftfuzz check n=8192,pre=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:exchange-f64.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="2.037"/>
        <testcase name="shipped:exchange-large.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.463"/>
        <testcase name="shipped:exchange-offset-1.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.481"/>
        <testcase name="shipped:exchange-offset-3-f64.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.286"/>
        <testcase name="shipped:exchange-small.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.433"/>
        <testcase name="shipped:exchange.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.344"/>
        <testcase name="n=1x8192,kind=c2r,idist=8193,tmp=user" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.430">
            <skipped message="known: stray-write: tmp[65536] was written, past the buffer&apos;s 65536 values" type="stray-write">finding stray-write-n1x8192-c2r-idist-8193-tmp-user-b30354
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:transpose-global-interleaved-f32.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.548"/>
        <testcase name="shipped:transpose-global-planar-f32.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.531"/>
        <testcase name="shipped:transpose-global-planar-f64.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.331"/>
        <testcase name="shipped:transpose-global-real-f32.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.121"/>
        <testcase name="shipped:transpose-global-real-f64.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.186"/>
        <testcase name="shipped:transpose-local-interleaved-f32.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.129"/>
        <testcase name="shipped:transpose-global-interleaved-f64.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.712"/>
        <testcase name="shipped:transpose-local-interleaved-f64.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.107"/>
        <testcase name="shipped:transpose-local-planar-f64.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.095"/>
        <testcase name="shipped:transpose-local-planar-f32.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.101"/>
        <testcase name="shipped:transpose-local-real-f32.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.089"/>
        <testcase name="shipped:transpose-local-real-f64.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.110"/>
        <testcase name="n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.397">
            <skipped message="known: wrong: out[115] is 2.899355, expected -0.71822464" type="wrong">finding wrong-n4x2x2-r2c-istride-1x100x8-ostride-1x50x-f7c73f
fftfuzz check n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x243000,prec=f64,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.239">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed" type="crash">finding crash-n2x243000-f64-nomemalloc-b944a2
fftfuzz check n=2x243000,prec=f64,nomemalloc --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
    </testsuite>
    <testsuite name="rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" tests="76" skipped="25" errors="0" failures="0">
        <testcase name="n=1" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.457"/>
        <testcase name="n=64" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.163"/>
        <testcase name="n=27,dir=inv,batch=5,data=impulse" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.077"/>
        <testcase name="n=25,prec=f64,place=in,data=tone" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
        <testcase name="n=49,in=planar,data=ramp" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.183"/>
        <testcase name="n=11,out=planar,scale=0.5,data=constant" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.203"/>
        <testcase name="n=13,place=in,in=planar,data=wide" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.242"/>
        <testcase name="n=16,batch=2048,in=planar,out=planar" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.102"/>
        <testcase name="n=6,batch=3,istride=3,ostride=2,idist=1,odist=15" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.064"/>
        <testcase name="n=6,batch=3,ostride=3,idist=7,odist=1" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.092"/>
        <testcase name="n=3x5,istride=5x1,ostride=1x4" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.107"/>
        <testcase name="n=3x5,prec=f64,istride=1x4,ostride=5x1" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
        <testcase name="n=2x3x4,dir=inv,istride=2x4x12" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.089"/>
        <testcase name="n=33,tmp=user" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.241"/>
        <testcase name="n=6,kind=r2c,batch=3,place=in" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.048"/>
        <testcase name="n=9,kind=c2r,batch=2,in=planar" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.078"/>
        <testcase name="n=33,kind=r2c,out=planar" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.132"/>
        <testcase name="n=33,kind=c2r,place=in" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.177"/>
        <testcase name="n=8192,kind=r2c" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.457"/>
        <testcase name="n=4x6,kind=r2c,prec=f64" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
        <testcase name="n=4x3x2,kind=c2r" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.116"/>
        <testcase name="n=5000,out=planar" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.007"/>
        <testcase name="n=64x32,transposed" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.285"/>
        <testcase name="n=64x64,place=in" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.286"/>
        <testcase name="n=6561,place=in,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.902"/>
        <testcase name="n=8192,place=in,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.467"/>
        <testcase name="n=10,pre=scalar,post=struct" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.140"/>
        <testcase name="n=5,prec=f64,in=planar,out=planar,pre=struct,post=scalar" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
        <testcase name="n=6,kind=r2c,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.055"/>
        <testcase name="n=6,kind=c2r,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.092"/>
        <testcase name="n=2,batch=64,pre=local,post=local" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.031"/>
        <testcase name="n=4096,kind=c2r" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.467"/>
        <testcase name="n=4096,kind=r2c" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.401"/>
        <testcase name="n=70,kind=c2r,prec=f64" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
        <testcase name="n=4,kind=r2c,prec=f64" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
        <testcase name="n=131072x2" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.638"/>
        <testcase name="n=2x4" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.045"/>
        <testcase name="n=8x8" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.108"/>
        <testcase name="n=15x15" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.592"/>
        <testcase name="n=128x128" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.412"/>
        <testcase name="n=8192" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.411"/>
        <testcase name="n=1048576" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="2.094"/>
        <testcase name="n=25x25x25" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.431"/>
        <testcase name="n=200x200,place=in" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.575"/>
        <testcase name="n=1000" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.646"/>
        <testcase name="n=4,kind=r2c" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.040"/>
        <testcase name="n=8" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.041"/>
        <testcase name="n=64x32,post=mul,transposed" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.498">
            <skipped message="known: wrong: out[2976] is 90.45151, expected 134.97061" type="wrong">finding wrong-n64x32-post-mul-transposed-884295
fftfuzz check n=64x32,post=mul,transposed --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=131072,ostride=2" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.450">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed" type="crash">finding crash-n131072-ostride-2-762911
fftfuzz check n=131072,ostride=2 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,kind=r2c,post=local" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.364">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n1-r2c-post-local-152d08
fftfuzz check n=1,kind=r2c,post=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,post=mul,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.829">
            <skipped message="known: wrong: data[19685] is -202.17973, expected -73.221855" type="wrong">finding wrong-n6561-batch-2-place-in-post-mul-nomemall-fb5987
fftfuzz check n=6561,batch=2,place=in,post=mul,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3072,prec=f64,place=in,idist=3075,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.456">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,idist=6564,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.950">
            <skipped message="known: wrong: 12630 of 26244 values are NaN or infinite: data[13128] is NaN, expected 44.47846" type="wrong">finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.610">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
        <testcase name="n=8192,pre=local" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.807">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">finding build-failure-n8192-pre-local-d6ab8a
fftfuzz check n=8192,pre=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x8192,kind=c2r,idist=8193,tmp=user" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.863">
            <skipped message="known: stray-write: tmp[65536] was written, past the buffer&apos;s 65536 values" type="stray-write">finding stray-write-n1x8192-c2r-idist-8193-tmp-user-b30354
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:exchange-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.495">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
        <testcase name="shipped:exchange-large.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.016"/>
        <testcase name="shipped:exchange-offset-1.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.012"/>
        <testcase name="shipped:exchange-offset-3-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
        <testcase name="shipped:exchange-small.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.026"/>
        <testcase name="shipped:exchange.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.024"/>
        <testcase name="shipped:transpose-global-interleaved-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.029"/>
        <testcase name="shipped:transpose-global-interleaved-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
        <testcase name="shipped:transpose-global-planar-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.020"/>
        <testcase name="shipped:transpose-global-planar-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.001">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
        <testcase name="shipped:transpose-global-real-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.018"/>
        <testcase name="shipped:transpose-global-real-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
        <testcase name="shipped:transpose-local-interleaved-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.016"/>
        <testcase name="shipped:transpose-local-interleaved-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
        <testcase name="shipped:transpose-local-planar-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.013"/>
        <testcase name="shipped:transpose-local-planar-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
        <testcase name="shipped:transpose-local-real-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.012"/>
        <testcase name="shipped:transpose-local-real-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
        <testcase name="n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.517">
            <skipped message="known: wrong: out[114] is -1.1905291, expected 3.3009806" type="wrong">finding wrong-n4x2x2-r2c-istride-1x100x8-ostride-1x50x-f7c73f
fftfuzz check n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x243000,prec=f64,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.520">
            <skipped message="unsupported: the device has no double precision"/>
        </testcase>
    </testsuite>
</testsuites>
