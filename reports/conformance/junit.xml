<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="fftfuzz" tests="590" skipped="194" failures="0" errors="0">
    <testsuite name="Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" tests="118" skipped="40" errors="0" failures="0">
        <testcase name="n=1" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.376"/>
        <testcase name="n=64" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.468"/>
        <testcase name="n=27,dir=inv,batch=5,data=impulse" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.435"/>
        <testcase name="n=25,prec=f64,place=in,data=tone" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.512"/>
        <testcase name="n=49,in=planar,data=ramp" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.365"/>
        <testcase name="n=11,out=planar,scale=0.5,data=constant" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.380"/>
        <testcase name="n=13,place=in,in=planar,data=wide" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.191"/>
        <testcase name="n=16,batch=2048,in=planar,out=planar" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.239"/>
        <testcase name="n=6,batch=3,istride=3,ostride=2,idist=1,odist=15" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.127"/>
        <testcase name="n=6,batch=3,ostride=3,idist=7,odist=1" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.169"/>
        <testcase name="n=3x5,istride=5x1,ostride=1x4" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.648"/>
        <testcase name="n=3x5,prec=f64,istride=1x4,ostride=5x1" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.367"/>
        <testcase name="n=2x3x4,dir=inv,istride=2x4x12" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.652"/>
        <testcase name="n=33,tmp=user" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.656"/>
        <testcase name="n=6,kind=r2c,batch=3,place=in" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.272"/>
        <testcase name="n=9,kind=c2r,batch=2,in=planar" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.460"/>
        <testcase name="n=33,kind=r2c,out=planar" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.682"/>
        <testcase name="n=33,kind=c2r,place=in" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.639"/>
        <testcase name="n=8192,kind=r2c" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="2.294"/>
        <testcase name="n=4x6,kind=r2c,prec=f64" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.983"/>
        <testcase name="n=4x3x2,kind=c2r" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.955"/>
        <testcase name="n=5000,out=planar" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="2.177"/>
        <testcase name="n=64x32,transposed" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.859">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,place=in" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.937"/>
        <testcase name="n=6561,place=in,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="2.070"/>
        <testcase name="n=8192,place=in,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.850">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=10,pre=scalar,post=struct" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.298"/>
        <testcase name="n=5,prec=f64,in=planar,out=planar,pre=struct,post=scalar" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.219"/>
        <testcase name="n=6,kind=r2c,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.130"/>
        <testcase name="n=6,kind=c2r,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.148"/>
        <testcase name="n=2,batch=64,pre=local,post=local" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.156"/>
        <testcase name="n=30x14,kind=r2c,prec=f64" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.144"/>
        <testcase name="n=64,batch=3" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.299"/>
        <testcase name="n=8,batch=2,idist=4" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.120">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,usage=two-buffers" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.341"/>
        <testcase name="n=4,usage=rebake,vary=scale" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.458">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-86819b
fftfuzz check n=64,usage=rebake --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,batch=2,usage=copy" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.324"/>
        <testcase name="n=4,usage=neighbours,vary=batch" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.335"/>
        <testcase name="n=4,usage=neighbours,vary=stride" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.442"/>
        <testcase name="n=4,usage=contexts" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.462"/>
        <testcase name="n=4,usage=sub-buffer" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.321"/>
        <testcase name="n=4,usage=locale" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.305"/>
        <testcase name="n=16,persona=intel-hd-4400" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.369"/>
        <testcase name="n=16,prec=f64,persona=mali-t628" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.221"/>
        <testcase name="n=4096,kind=c2r" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.379"/>
        <testcase name="n=4096,kind=r2c" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.066"/>
        <testcase name="n=70,kind=c2r,prec=f64" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.943"/>
        <testcase name="n=4,kind=r2c,prec=f64" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.149"/>
        <testcase name="n=131072x2" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.400"/>
        <testcase name="n=2x4" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.225"/>
        <testcase name="n=8x8" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.394"/>
        <testcase name="n=15x15" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.101"/>
        <testcase name="n=128x128" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.640">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8192" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.106"/>
        <testcase name="n=1048576" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.290">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=25x25x25" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.999"/>
        <testcase name="n=200x200,place=in" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="2.901"/>
        <testcase name="n=1000" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.186">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.327"/>
        <testcase name="n=1014,kind=r2c" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.222">
            <skipped message="known: wrong: 312 of 1016 values are wrong, at (2..506) of batch item 0: out[499] is -4.4041033, expected 19.863522" type="wrong">known: wrong: 312 of 1016 values are wrong, at (2..506) of batch item 0: out[499] is -4.4041033, expected 19.863522
finding wrong-n1014-r2c-487cf8
fftfuzz check n=1014,kind=r2c --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.105">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=131072,ostride=2" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.104">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed
finding crash-n131072-ostride-2-762911
fftfuzz check n=131072,ostride=2 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x32,post=mul,transposed" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.235">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,kind=r2c,post=local" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.252">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n1-r2c-post-local-9fc007
fftfuzz check n=1,kind=r2c,post=local --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,post=mul,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="2.351">
            <skipped message="known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855" type="wrong">known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855
finding wrong-n6561-batch-2-place-in-post-mul-nomemall-3cdeb8
fftfuzz check n=6561,batch=2,place=in,post=mul,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3072,prec=f64,place=in,idist=3075,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="2.157">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global double4 *__private&apos; with an expression of type &apos;__global double2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global double4 *__private&apos; with an expression of type &apos;__global double2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,idist=6564,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.830">
            <skipped message="known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846" type="wrong">known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846
finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.098">
            <skipped message="known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed" type="crash">known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed
finding crash-n2401x2-f64-place-in-istride-1x2403-nome-165ba3
fftfuzz check n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8192,pre=local" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.129">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8192-pre-local-382f5b
fftfuzz check n=8192,pre=local --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x8192,kind=c2r,idist=8193,tmp=user" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.351">
            <skipped message="known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values" type="stray-write">known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x4096x2,kind=c2r,prec=f64,tmp=user" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.865">
            <skipped message="known: wrong: 4096 of 8192 values are wrong, at (0, 0..4095, 1) of batch item 0: out[6834] is 8630.112718272685, expected -0.8955827128531315; flaky: failed 2 of 5 runs" type="wrong">known: wrong: 4096 of 8192 values are wrong, at (0, 0..4095, 1) of batch item 0: out[6834] is 8630.112718272685, expected -0.8955827128531315; flaky: failed 2 of 5 runs
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.849">
            <skipped message="known: wrong: 8 of 24 values are wrong, at (0..2, 1, 0..1) of batch item 0: out[114] is -1.1905291, expected 3.3009806" type="wrong">known: wrong: 8 of 24 values are wrong, at (0..2, 1, 0..1) of batch item 0: out[114] is -1.1905291, expected 3.3009806
finding wrong-n4x2x2-r2c-istride-1x100x8-ostride-1x50x-f7c73f
fftfuzz check n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x243000,prec=f64,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.303">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed
finding crash-n2x243000-f64-nomemalloc-3416a4
fftfuzz check n=2x243000,prec=f64,nomemalloc --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6912,place=in,post=local,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="2.717">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)
finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c,place=in" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.130"/>
        <testcase name="n=64,usage=rebake" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.501">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-86819b
fftfuzz check n=64,usage=rebake --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=rebake" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.563">
            <skipped message="known: crash: SIGABRT while running; last output: PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug." type="crash">known: crash: SIGABRT while running; last output: PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=33,usage=rebake --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3x8,kind=c2r,place=in,usage=rebake,vary=stride" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.062">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,pre=mul,post=local,usage=rebake" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.109">
            <skipped message="known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed
finding crash-n64x64-pre-mul-post-local-usage-rebake-13f024
fftfuzz check n=64x64,pre=mul,post=local,usage=rebake --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,pre=mul,usage=copy" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.297">
            <skipped message="known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314" type="wrong">known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314
finding wrong-n1-pre-mul-usage-copy-e393cd
fftfuzz check n=1,pre=mul,usage=copy --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2,usage=threads" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.456">
            <skipped message="known: crash: SIGABRT while planning; repo.cpp:217: Assertion `NULL == p&apos; failed; failed 5 of 5 runs" type="crash">known: crash: SIGABRT while planning; repo.cpp:217: Assertion `NULL == p&apos; failed; failed 5 of 5 runs
finding crash-n2-usage-threads-4ffa0a
fftfuzz check n=2,usage=threads --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,usage=churn" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.006">
            <skipped message="known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 563 bytes per plan" type="leak">known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 563 bytes per plan
finding leak-n4-usage-churn-2d7dcc
fftfuzz check n=4,usage=churn --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=locale" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.725">
            <skipped message="known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-usage-locale-a2ba67
fftfuzz check n=33,usage=locale --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,prec=f64,usage=locale" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.574">
            <skipped message="known: build-failure: excess elements in vector initializer; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: excess elements in vector initializer; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-f64-usage-locale-0967f7
fftfuzz check n=33,prec=f64,usage=locale --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.058">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-5c572d
fftfuzz check n=1024,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,persona=amd-hd-5450" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.806">
            <skipped message="known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items" type="api-error">known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items
finding api-error-n64x64-persona-amd-hd-5450-343cfb
fftfuzz check n=64x64,persona=amd-hd-5450 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=16x16,kind=r2c,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.862">
            <skipped message="known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384" type="api-error">known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384
finding api-error-n16x16-r2c-persona-nvidia-gtx-280-d21e68
fftfuzz check n=16x16,kind=r2c,persona=nvidia-gtx-280 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=13,persona=amd-hd-5450" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.055">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed
finding crash-n13-persona-amd-hd-5450-b1e2f4
fftfuzz check n=13,persona=amd-hd-5450 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,persona=opencl-minimum" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.066">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed
finding crash-n1-persona-opencl-minimum-3a175b
fftfuzz check n=1,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,kind=r2c,prec=f64,batch=2,idist=4097,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.818"/>
        <testcase name="n=1024,persona=opencl-minimum" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.066">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-5c572d
fftfuzz check n=1024,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x2048,prec=f64,place=in,istride=1x3,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.738"/>
        <testcase name="shipped:exchange-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.098"/>
        <testcase name="shipped:exchange-large.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.111"/>
        <testcase name="shipped:exchange-offset-1.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.106"/>
        <testcase name="shipped:exchange-offset-3-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.123"/>
        <testcase name="shipped:exchange-small.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.103"/>
        <testcase name="shipped:exchange.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.107"/>
        <testcase name="shipped:transpose-global-interleaved-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.199"/>
        <testcase name="shipped:transpose-global-interleaved-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.255"/>
        <testcase name="shipped:transpose-global-planar-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.223"/>
        <testcase name="shipped:transpose-global-planar-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.218"/>
        <testcase name="shipped:transpose-global-real-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.234"/>
        <testcase name="shipped:transpose-global-real-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.215"/>
        <testcase name="shipped:transpose-local-interleaved-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.195"/>
        <testcase name="shipped:transpose-local-interleaved-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.283"/>
        <testcase name="shipped:transpose-local-planar-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.229"/>
        <testcase name="shipped:transpose-local-planar-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.214"/>
        <testcase name="shipped:transpose-local-real-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.224"/>
        <testcase name="shipped:transpose-local-real-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.201"/>
        <testcase name="shipped:miscompiles/constant-address.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.043"/>
        <testcase name="shipped:miscompiles/late-load.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.048"/>
        <testcase name="shipped:miscompiles/loop-with-barriers.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.058"/>
        <testcase name="shipped:miscompiles/narrow-group.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.053"/>
        <testcase name="shipped:miscompiles/negated-value.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.209">
            <skipped message="known: wrong: 1 of 2 values are moved: out[0] is -2.0, expected -1.0" type="wrong">known: wrong: 1 of 2 values are moved: out[0] is -2.0, expected -1.0
finding wrong-negated-value-fbdb98
fftfuzz check shipped:miscompiles/negated-value.toml --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/noinline-call.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.266">
            <skipped message="known: wrong: 2 of 32 values are unchanged, 4 of 32 values are wrong: out[24] is 2213039812, expected 1" type="wrong">known: wrong: 2 of 32 values are unchanged, 4 of 32 values are wrong: out[24] is 2213039812, expected 1
finding wrong-noinline-call-8f85a9
fftfuzz check shipped:miscompiles/noinline-call.toml --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/private-pointer.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.333">
            <skipped message="known: wrong: 2 of 8 values are unchanged: out[6] is 0, expected 6" type="wrong">known: wrong: 2 of 8 values are unchanged: out[6] is 0, expected 6
finding wrong-private-pointer-c0da43
fftfuzz check shipped:miscompiles/private-pointer.toml --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/switch-barrier.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.302"/>
    </testsuite>
    <testsuite name="Oclgrind 21.10: Oclgrind Simulator" tests="118" skipped="34" errors="0" failures="0">
        <testcase name="n=1" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.150"/>
        <testcase name="n=64" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.229"/>
        <testcase name="n=27,dir=inv,batch=5,data=impulse" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.345"/>
        <testcase name="n=25,prec=f64,place=in,data=tone" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.183"/>
        <testcase name="n=49,in=planar,data=ramp" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.156"/>
        <testcase name="n=11,out=planar,scale=0.5,data=constant" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.182"/>
        <testcase name="n=13,place=in,in=planar,data=wide" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.295"/>
        <testcase name="n=16,batch=2048,in=planar,out=planar" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator">skipped: too large for a simulator</skipped>
        </testcase>
        <testcase name="n=6,batch=3,istride=3,ostride=2,idist=1,odist=15" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.117"/>
        <testcase name="n=6,batch=3,ostride=3,idist=7,odist=1" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.144"/>
        <testcase name="n=3x5,istride=5x1,ostride=1x4" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.525"/>
        <testcase name="n=3x5,prec=f64,istride=1x4,ostride=5x1" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.558"/>
        <testcase name="n=2x3x4,dir=inv,istride=2x4x12" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.447"/>
        <testcase name="n=33,tmp=user" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.528"/>
        <testcase name="n=6,kind=r2c,batch=3,place=in" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.140"/>
        <testcase name="n=9,kind=c2r,batch=2,in=planar" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.590"/>
        <testcase name="n=33,kind=r2c,out=planar" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.545"/>
        <testcase name="n=33,kind=c2r,place=in" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.697"/>
        <testcase name="n=8192,kind=r2c" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.554"/>
        <testcase name="n=4x6,kind=r2c,prec=f64" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.688"/>
        <testcase name="n=4x3x2,kind=c2r" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.063"/>
        <testcase name="n=5000,out=planar" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.831"/>
        <testcase name="n=64x32,transposed" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.457"/>
        <testcase name="n=64x64,place=in" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.455"/>
        <testcase name="n=6561,place=in,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.245"/>
        <testcase name="n=8192,place=in,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.720"/>
        <testcase name="n=10,pre=scalar,post=struct" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.174"/>
        <testcase name="n=5,prec=f64,in=planar,out=planar,pre=struct,post=scalar" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.144"/>
        <testcase name="n=6,kind=r2c,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.127"/>
        <testcase name="n=6,kind=c2r,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.277"/>
        <testcase name="n=2,batch=64,pre=local,post=local" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.071"/>
        <testcase name="n=64,batch=3" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.066"/>
        <testcase name="n=30x14,kind=r2c,prec=f64" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="2.428"/>
        <testcase name="n=8,batch=2,idist=4" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.093"/>
        <testcase name="n=4,usage=two-buffers" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.167"/>
        <testcase name="n=4,usage=rebake,vary=scale" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.132">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-86819b
fftfuzz check n=64,usage=rebake --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,batch=2,usage=copy" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.145"/>
        <testcase name="n=4,usage=neighbours,vary=batch" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.145"/>
        <testcase name="n=4,usage=neighbours,vary=stride" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.183"/>
        <testcase name="n=4,usage=contexts" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.186"/>
        <testcase name="n=4,usage=sub-buffer" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.155"/>
        <testcase name="n=4,usage=locale" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.120"/>
        <testcase name="n=16,persona=intel-hd-4400" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.079"/>
        <testcase name="n=16,prec=f64,persona=mali-t628" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.074"/>
        <testcase name="n=4096,kind=c2r" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.655"/>
        <testcase name="n=4096,kind=r2c" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.487"/>
        <testcase name="n=70,kind=c2r,prec=f64" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="5.279"/>
        <testcase name="n=4,kind=r2c,prec=f64" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.064"/>
        <testcase name="n=131072x2" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator">skipped: too large for a simulator</skipped>
        </testcase>
        <testcase name="n=2x4" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.091"/>
        <testcase name="n=8x8" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.198"/>
        <testcase name="n=15x15" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.107"/>
        <testcase name="n=128x128" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.337"/>
        <testcase name="n=8192" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.631"/>
        <testcase name="n=1048576" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator">skipped: too large for a simulator</skipped>
        </testcase>
        <testcase name="n=25x25x25" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.098"/>
        <testcase name="n=200x200,place=in" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator">skipped: too large for a simulator</skipped>
        </testcase>
        <testcase name="n=1000" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.103"/>
        <testcase name="n=4,kind=r2c" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.071"/>
        <testcase name="n=1014,kind=r2c" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.398"/>
        <testcase name="n=8" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.089"/>
        <testcase name="n=64x32,post=mul,transposed" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.279">
            <skipped message="known: wrong: 4094 of 4096 values are the result without a callback, at (0..63, 0..31) of batch item 0: out[2976] is 90.45151, expected 134.97061" type="wrong">known: wrong: 4094 of 4096 values are the result without a callback, at (0..63, 0..31) of batch item 0: out[2976] is 90.45151, expected 134.97061
finding wrong-n64x32-post-mul-transposed-b5bc4c
fftfuzz check n=64x32,post=mul,transposed --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=131072,ostride=2" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator">skipped: too large for a simulator</skipped>
        </testcase>
        <testcase name="n=1,kind=r2c,post=local" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.138">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n1-r2c-post-local-9fc007
fftfuzz check n=1,kind=r2c,post=local --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,post=mul,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="2.080">
            <skipped message="known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855" type="wrong">known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855
finding wrong-n6561-batch-2-place-in-post-mul-nomemall-3cdeb8
fftfuzz check n=6561,batch=2,place=in,post=mul,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3072,prec=f64,place=in,idist=3075,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.049">
            <skipped message="known: wrong: 6016 of 6144 values are NaN or infinite, 128 of 6144 values are wrong, at (0..3071) of batch item 0: data[0] is NaN, expected -7.582568600079249" type="wrong">known: wrong: 6016 of 6144 values are NaN or infinite, 128 of 6144 values are wrong, at (0..3071) of batch item 0: data[0] is NaN, expected -7.582568600079249
finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.040">
            <skipped message="known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed" type="crash">known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed
finding crash-n2401x2-f64-place-in-istride-1x2403-nome-165ba3
fftfuzz check n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,idist=6564,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.951">
            <skipped message="known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846" type="wrong">known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846
finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8192,pre=local" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.410">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8192-pre-local-382f5b
fftfuzz check n=8192,pre=local --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x8192,kind=c2r,idist=8193,tmp=user" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.110">
            <skipped message="known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values" type="stray-write">known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x4096x2,kind=c2r,prec=f64,tmp=user" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="3.956">
            <skipped message="known: wrong: 278 of 8192 values are NaN or infinite, 3818 of 8192 values are wrong, at (0, 0..4095, 1) of batch item 0: out[4118] is NaN, expected -0.07807690280408441; Oclgrind reports: Invalid write of size 16 at global memory in transpose_gcn, line 106: tileOut[ gInd ] = tmp;" type="wrong">known: wrong: 278 of 8192 values are NaN or infinite, 3818 of 8192 values are wrong, at (0, 0..4095, 1) of batch item 0: out[4118] is NaN, expected -0.07807690280408441; Oclgrind reports: Invalid write of size 16 at global memory in transpose_gcn, line 106: tileOut[ gInd ] = tmp;
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.245">
            <skipped message="known: wrong: 8 of 24 values are wrong, at (0..2, 1, 0..1) of batch item 0: out[114] is -1.1905291, expected 3.3009806" type="wrong">known: wrong: 8 of 24 values are wrong, at (0..2, 1, 0..1) of batch item 0: out[114] is -1.1905291, expected 3.3009806
finding wrong-n4x2x2-r2c-istride-1x100x8-ostride-1x50x-f7c73f
fftfuzz check n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x243000,prec=f64,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator">skipped: too large for a simulator</skipped>
        </testcase>
        <testcase name="n=6912,place=in,post=local,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.803">
            <skipped message="known: build-failure: too few arguments to function call, expected 5, have 4; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)" type="build-failure">known: build-failure: too few arguments to function call, expected 5, have 4; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)
finding build-failure-n6912-place-in-post-local-nomemalloc-36d159
fftfuzz check n=6912,place=in,post=local,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c,place=in" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.155">
            <skipped message="known: undefined-behaviour: Read-write data race at global memory in fft_fwd, line 61: (*R0).x = bufIn[inOffset + ( 0 + me*1 + 0 + 0 )*1];" type="undefined-behaviour">known: undefined-behaviour: Read-write data race at global memory in fft_fwd, line 61: (*R0).x = bufIn[inOffset + ( 0 + me*1 + 0 + 0 )*1];
finding undefined-behaviour-n4-r2c-place-in-55f3cb
fftfuzz check n=4,kind=r2c,place=in --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64,usage=rebake" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.108">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-86819b
fftfuzz check n=64,usage=rebake --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=rebake" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.169">
            <skipped message="known: wrong: 198 of 264 values are wrong, at (0..32) of batch item 1..3: out[110] is 1.8251813e32, expected -1.7061368; in transform 2, n=33,batch=4; Oclgrind reports: Invalid write of size 8 at global memory in fft_fwd, line 130: bufOut[outOffset + ( 1*me + 0 + 0 )*11] = (*R0);" type="wrong">known: wrong: 198 of 264 values are wrong, at (0..32) of batch item 1..3: out[110] is 1.8251813e32, expected -1.7061368; in transform 2, n=33,batch=4; Oclgrind reports: Invalid write of size 8 at global memory in fft_fwd, line 130: bufOut[outOffset + ( 1*me + 0 + 0 )*11] = (*R0);
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=33,usage=rebake --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3x8,kind=c2r,place=in,usage=rebake,vary=stride" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.270">
            <skipped message="known: wrong: 12 of 24 values are NaN or infinite, 12 of 24 values are wrong, at (0..2, 0..7) of batch item 0: data[0] is NaN, expected 0.7666216; in transform 2, n=3x8,kind=c2r,place=in,istride=2x4,ostride=2x8; Oclgrind reports: Invalid read of size 8 at global memory in fft_back, line 211: (*R2) = bufIn[inOffset + ( 0 + me*1 + 0 + 4 )*4];" type="wrong">known: wrong: 12 of 24 values are NaN or infinite, 12 of 24 values are wrong, at (0..2, 0..7) of batch item 0: data[0] is NaN, expected 0.7666216; in transform 2, n=3x8,kind=c2r,place=in,istride=2x4,ostride=2x8; Oclgrind reports: Invalid read of size 8 at global memory in fft_back, line 211: (*R2) = bufIn[inOffset + ( 0 + me*1 + 0 + 4 )*4];
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=33,usage=rebake --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,pre=mul,post=local,usage=rebake" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.536">
            <skipped message="known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed
finding crash-n64x64-pre-mul-post-local-usage-rebake-13f024
fftfuzz check n=64x64,pre=mul,post=local,usage=rebake --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,pre=mul,usage=copy" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.064">
            <skipped message="known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314" type="wrong">known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314
finding wrong-n1-pre-mul-usage-copy-e393cd
fftfuzz check n=1,pre=mul,usage=copy --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2,usage=threads" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="unsupported: the driver itself fails when threads build and run kernels at once, with no FFT library">unsupported: the driver itself fails when threads build and run kernels at once, with no FFT library</skipped>
        </testcase>
        <testcase name="n=4,usage=churn" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.235">
            <skipped message="known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 608 bytes per plan" type="leak">known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 608 bytes per plan
finding leak-n4-usage-churn-2d7dcc
fftfuzz check n=4,usage=churn --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=locale" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.153">
            <skipped message="known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-usage-locale-a2ba67
fftfuzz check n=33,usage=locale --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,prec=f64,usage=locale" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.141">
            <skipped message="known: build-failure: excess elements in vector initializer; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: excess elements in vector initializer; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-f64-usage-locale-0967f7
fftfuzz check n=33,prec=f64,usage=locale --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.033">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-5c572d
fftfuzz check n=1024,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,persona=amd-hd-5450" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.161">
            <skipped message="known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items" type="api-error">known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items
finding api-error-n64x64-persona-amd-hd-5450-343cfb
fftfuzz check n=64x64,persona=amd-hd-5450 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=16x16,kind=r2c,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.133">
            <skipped message="known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384" type="api-error">known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384
finding api-error-n16x16-r2c-persona-nvidia-gtx-280-d21e68
fftfuzz check n=16x16,kind=r2c,persona=nvidia-gtx-280 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=13,persona=amd-hd-5450" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.037">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed
finding crash-n13-persona-amd-hd-5450-b1e2f4
fftfuzz check n=13,persona=amd-hd-5450 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,persona=opencl-minimum" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.046">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed
finding crash-n1-persona-opencl-minimum-3a175b
fftfuzz check n=1,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,kind=r2c,prec=f64,batch=2,idist=4097,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.598"/>
        <testcase name="n=1024,persona=opencl-minimum" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.037">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-5c572d
fftfuzz check n=1024,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x2048,prec=f64,place=in,istride=1x3,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.400"/>
        <testcase name="shipped:exchange-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.059"/>
        <testcase name="shipped:exchange-large.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.069"/>
        <testcase name="shipped:exchange-offset-1.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.055"/>
        <testcase name="shipped:exchange-offset-3-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.066"/>
        <testcase name="shipped:exchange-small.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.060"/>
        <testcase name="shipped:exchange.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.076"/>
        <testcase name="shipped:transpose-global-interleaved-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.083"/>
        <testcase name="shipped:transpose-global-interleaved-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.168"/>
        <testcase name="shipped:transpose-global-planar-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.175"/>
        <testcase name="shipped:transpose-global-planar-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.180"/>
        <testcase name="shipped:transpose-global-real-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.084"/>
        <testcase name="shipped:transpose-global-real-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.096"/>
        <testcase name="shipped:transpose-local-interleaved-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.093"/>
        <testcase name="shipped:transpose-local-interleaved-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.136"/>
        <testcase name="shipped:transpose-local-planar-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.176"/>
        <testcase name="shipped:transpose-local-planar-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.133"/>
        <testcase name="shipped:transpose-local-real-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.095"/>
        <testcase name="shipped:transpose-local-real-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.101"/>
        <testcase name="shipped:miscompiles/constant-address.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.011"/>
        <testcase name="shipped:miscompiles/late-load.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.014"/>
        <testcase name="shipped:miscompiles/loop-with-barriers.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.010"/>
        <testcase name="shipped:miscompiles/narrow-group.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.009"/>
        <testcase name="shipped:miscompiles/negated-value.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.010"/>
        <testcase name="shipped:miscompiles/noinline-call.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.011"/>
        <testcase name="shipped:miscompiles/private-pointer.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.017"/>
        <testcase name="shipped:miscompiles/switch-barrier.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.009"/>
    </testsuite>
    <testsuite name="PoCL 3.1+debian: pthread-haswell-AMD EPYC" tests="118" skipped="30" errors="0" failures="0">
        <testcase name="n=1" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.422"/>
        <testcase name="n=64" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.900"/>
        <testcase name="n=27,dir=inv,batch=5,data=impulse" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.353"/>
        <testcase name="n=25,prec=f64,place=in,data=tone" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.068"/>
        <testcase name="n=49,in=planar,data=ramp" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.088"/>
        <testcase name="n=11,out=planar,scale=0.5,data=constant" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.673"/>
        <testcase name="n=13,place=in,in=planar,data=wide" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.796"/>
        <testcase name="n=16,batch=2048,in=planar,out=planar" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.951"/>
        <testcase name="n=6,batch=3,istride=3,ostride=2,idist=1,odist=15" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.421"/>
        <testcase name="n=6,batch=3,ostride=3,idist=7,odist=1" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.419"/>
        <testcase name="n=3x5,istride=5x1,ostride=1x4" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.527"/>
        <testcase name="n=3x5,prec=f64,istride=1x4,ostride=5x1" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="2.117"/>
        <testcase name="n=2x3x4,dir=inv,istride=2x4x12" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="3.240"/>
        <testcase name="n=33,tmp=user" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="2.134"/>
        <testcase name="n=6,kind=r2c,batch=3,place=in" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.878"/>
        <testcase name="n=9,kind=c2r,batch=2,in=planar" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.817"/>
        <testcase name="n=33,kind=r2c,out=planar" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="2.121"/>
        <testcase name="n=33,kind=c2r,place=in" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="2.053"/>
        <testcase name="n=8192,kind=r2c" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="11.108"/>
        <testcase name="n=4x6,kind=r2c,prec=f64" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="3.760"/>
        <testcase name="n=4x3x2,kind=c2r" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="4.073"/>
        <testcase name="n=5000,out=planar" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="7.037"/>
        <testcase name="n=64x32,transposed" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="3.886"/>
        <testcase name="n=64x64,place=in" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="5.073"/>
        <testcase name="n=6561,place=in,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="6.139"/>
        <testcase name="n=8192,place=in,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="4.876"/>
        <testcase name="n=10,pre=scalar,post=struct" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.571"/>
        <testcase name="n=5,prec=f64,in=planar,out=planar,pre=struct,post=scalar" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.510"/>
        <testcase name="n=6,kind=r2c,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.515"/>
        <testcase name="n=6,kind=c2r,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.637"/>
        <testcase name="n=2,batch=64,pre=local,post=local" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.239"/>
        <testcase name="n=30x14,kind=r2c,prec=f64" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="6.014"/>
        <testcase name="n=64,batch=3" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.046"/>
        <testcase name="n=8,batch=2,idist=4" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.767"/>
        <testcase name="n=4,usage=two-buffers" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.342"/>
        <testcase name="n=4,usage=rebake,vary=scale" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.131">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-86819b
fftfuzz check n=64,usage=rebake --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,batch=2,usage=copy" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.096"/>
        <testcase name="n=4,usage=neighbours,vary=batch" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.083"/>
        <testcase name="n=4,usage=neighbours,vary=stride" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.418"/>
        <testcase name="n=4,usage=contexts" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.127"/>
        <testcase name="n=4,usage=sub-buffer" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.085"/>
        <testcase name="n=4,usage=locale" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.103"/>
        <testcase name="n=16,persona=intel-hd-4400" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.360"/>
        <testcase name="n=16,prec=f64,persona=mali-t628" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.315"/>
        <testcase name="n=4096,kind=c2r" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="3.131"/>
        <testcase name="n=4096,kind=r2c" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="3.856"/>
        <testcase name="n=70,kind=c2r,prec=f64" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="7.078"/>
        <testcase name="n=4,kind=r2c,prec=f64" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.798"/>
        <testcase name="n=131072x2" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="5.525"/>
        <testcase name="n=2x4" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.075"/>
        <testcase name="n=8x8" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.620"/>
        <testcase name="n=15x15" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="3.167"/>
        <testcase name="n=128x128" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="4.558"/>
        <testcase name="n=8192" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="3.506"/>
        <testcase name="n=1048576" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="6.703"/>
        <testcase name="n=25x25x25" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="2.760"/>
        <testcase name="n=200x200,place=in" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="7.579"/>
        <testcase name="n=1000" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="4.823"/>
        <testcase name="n=4,kind=r2c" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.728"/>
        <testcase name="n=1014,kind=r2c" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="2.978"/>
        <testcase name="n=8" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.734"/>
        <testcase name="n=64x32,post=mul,transposed" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.190">
            <skipped message="known: wrong: 4094 of 4096 values are the result without a callback, at (0..63, 0..31) of batch item 0: out[2976] is 90.45151, expected 134.97061" type="wrong">known: wrong: 4094 of 4096 values are the result without a callback, at (0..63, 0..31) of batch item 0: out[2976] is 90.45151, expected 134.97061
finding wrong-n64x32-post-mul-transposed-b5bc4c
fftfuzz check n=64x32,post=mul,transposed --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=131072,ostride=2" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.063">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed
finding crash-n131072-ostride-2-762911
fftfuzz check n=131072,ostride=2 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,kind=r2c,post=local" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.373">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n1-r2c-post-local-9fc007
fftfuzz check n=1,kind=r2c,post=local --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,post=mul,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.246">
            <skipped message="known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855" type="wrong">known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855
finding wrong-n6561-batch-2-place-in-post-mul-nomemall-3cdeb8
fftfuzz check n=6561,batch=2,place=in,post=mul,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3072,prec=f64,place=in,idist=3075,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.337">
            <skipped message="known: wrong: 6016 of 6144 values are NaN or infinite, 128 of 6144 values are wrong, at (0..3071) of batch item 0: data[0] is NaN, expected -7.582568600079249" type="wrong">known: wrong: 6016 of 6144 values are NaN or infinite, 128 of 6144 values are wrong, at (0..3071) of batch item 0: data[0] is NaN, expected -7.582568600079249
finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,idist=6564,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.387">
            <skipped message="known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846" type="wrong">known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846
finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.112">
            <skipped message="known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed" type="crash">known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed
finding crash-n2401x2-f64-place-in-istride-1x2403-nome-165ba3
fftfuzz check n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8192,pre=local" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.908">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8192-pre-local-382f5b
fftfuzz check n=8192,pre=local --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x8192,kind=c2r,idist=8193,tmp=user" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.265">
            <skipped message="known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values" type="stray-write">known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x4096x2,kind=c2r,prec=f64,tmp=user" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.364">
            <skipped message="known: crash: SIGABRT while running; last output: malloc_consolidate(): invalid chunk size" type="crash">known: crash: SIGABRT while running; last output: malloc_consolidate(): invalid chunk size
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.321">
            <skipped message="known: wrong: 8 of 24 values are wrong, at (0..2, 1, 0..1) of batch item 0: out[114] is -1.1905291, expected 3.3009806" type="wrong">known: wrong: 8 of 24 values are wrong, at (0..2, 1, 0..1) of batch item 0: out[114] is -1.1905291, expected 3.3009806
finding wrong-n4x2x2-r2c-istride-1x100x8-ostride-1x50x-f7c73f
fftfuzz check n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x243000,prec=f64,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.156">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed
finding crash-n2x243000-f64-nomemalloc-3416a4
fftfuzz check n=2x243000,prec=f64,nomemalloc --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6912,place=in,post=local,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.744">
            <skipped message="known: build-failure: too few arguments to function call, expected 5, have 4; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)" type="build-failure">known: build-failure: too few arguments to function call, expected 5, have 4; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)
finding build-failure-n6912-place-in-post-local-nomemalloc-36d159
fftfuzz check n=6912,place=in,post=local,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c,place=in" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.299"/>
        <testcase name="n=64,usage=rebake" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.082">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-86819b
fftfuzz check n=64,usage=rebake --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=rebake" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.115">
            <skipped message="known: crash: SIGSEGV while running" type="crash">known: crash: SIGSEGV while running
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=33,usage=rebake --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3x8,kind=c2r,place=in,usage=rebake,vary=stride" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.245">
            <skipped message="known: wrong: 12 of 24 values are NaN or infinite, 12 of 24 values are wrong, at (0..2, 0..7) of batch item 0: data[0] is NaN, expected 0.7666216; in transform 2, n=3x8,kind=c2r,place=in,istride=2x4,ostride=2x8" type="wrong">known: wrong: 12 of 24 values are NaN or infinite, 12 of 24 values are wrong, at (0..2, 0..7) of batch item 0: data[0] is NaN, expected 0.7666216; in transform 2, n=3x8,kind=c2r,place=in,istride=2x4,ostride=2x8
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=33,usage=rebake --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,pre=mul,post=local,usage=rebake" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.240">
            <skipped message="known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed
finding crash-n64x64-pre-mul-post-local-usage-rebake-13f024
fftfuzz check n=64x64,pre=mul,post=local,usage=rebake --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,pre=mul,usage=copy" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.106">
            <skipped message="known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314" type="wrong">known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314
finding wrong-n1-pre-mul-usage-copy-e393cd
fftfuzz check n=1,pre=mul,usage=copy --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2,usage=threads" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.182">
            <skipped message="known: crash: SIGABRT while planning; repo.cpp:217: Assertion `NULL == p&apos; failed; failed 5 of 5 runs" type="crash">known: crash: SIGABRT while planning; repo.cpp:217: Assertion `NULL == p&apos; failed; failed 5 of 5 runs
finding crash-n2-usage-threads-4ffa0a
fftfuzz check n=2,usage=threads --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,usage=churn" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.472">
            <skipped message="known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 608 bytes per plan" type="leak">known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 608 bytes per plan
finding leak-n4-usage-churn-2d7dcc
fftfuzz check n=4,usage=churn --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=locale" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.406">
            <skipped message="known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-usage-locale-a2ba67
fftfuzz check n=33,usage=locale --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,prec=f64,usage=locale" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.454">
            <skipped message="known: build-failure: excess elements in vector initializer; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: excess elements in vector initializer; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-f64-usage-locale-0967f7
fftfuzz check n=33,prec=f64,usage=locale --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.037">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-5c572d
fftfuzz check n=1024,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,persona=amd-hd-5450" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.142">
            <skipped message="known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items" type="api-error">known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items
finding api-error-n64x64-persona-amd-hd-5450-343cfb
fftfuzz check n=64x64,persona=amd-hd-5450 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=16x16,kind=r2c,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.396">
            <skipped message="known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384" type="api-error">known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384
finding api-error-n16x16-r2c-persona-nvidia-gtx-280-d21e68
fftfuzz check n=16x16,kind=r2c,persona=nvidia-gtx-280 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=13,persona=amd-hd-5450" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.044">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed
finding crash-n13-persona-amd-hd-5450-b1e2f4
fftfuzz check n=13,persona=amd-hd-5450 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,persona=opencl-minimum" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.049">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed
finding crash-n1-persona-opencl-minimum-3a175b
fftfuzz check n=1,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,kind=r2c,prec=f64,batch=2,idist=4097,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.693"/>
        <testcase name="n=1024,persona=opencl-minimum" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.044">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-5c572d
fftfuzz check n=1024,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x2048,prec=f64,place=in,istride=1x3,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="1.731"/>
        <testcase name="shipped:exchange-f64.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.344"/>
        <testcase name="shipped:exchange-large.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.333"/>
        <testcase name="shipped:exchange-offset-1.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.325"/>
        <testcase name="shipped:exchange-offset-3-f64.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.267"/>
        <testcase name="shipped:exchange-small.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.369"/>
        <testcase name="shipped:exchange.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.346"/>
        <testcase name="shipped:transpose-global-interleaved-f32.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.529"/>
        <testcase name="shipped:transpose-global-interleaved-f64.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.515"/>
        <testcase name="shipped:transpose-global-planar-f32.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.795"/>
        <testcase name="shipped:transpose-global-planar-f64.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.852"/>
        <testcase name="shipped:transpose-global-real-f32.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.492"/>
        <testcase name="shipped:transpose-global-real-f64.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.435"/>
        <testcase name="shipped:transpose-local-interleaved-f32.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.156"/>
        <testcase name="shipped:transpose-local-interleaved-f64.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.159"/>
        <testcase name="shipped:transpose-local-planar-f32.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.237"/>
        <testcase name="shipped:transpose-local-planar-f64.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.276"/>
        <testcase name="shipped:transpose-local-real-f32.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.212"/>
        <testcase name="shipped:transpose-local-real-f64.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.176"/>
        <testcase name="shipped:miscompiles/late-load.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.189"/>
        <testcase name="shipped:miscompiles/constant-address.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.828"/>
        <testcase name="shipped:miscompiles/loop-with-barriers.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.198"/>
        <testcase name="shipped:miscompiles/narrow-group.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.075">
            <skipped message="known: wrong: 1 of 4 values are replaced by 2: out[0] is 2, expected 1" type="wrong">known: wrong: 1 of 4 values are replaced by 2: out[0] is 2, expected 1
finding wrong-narrow-group-68109c
fftfuzz check shipped:miscompiles/narrow-group.toml --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/negated-value.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.181"/>
        <testcase name="shipped:miscompiles/noinline-call.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.198"/>
        <testcase name="shipped:miscompiles/private-pointer.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.192"/>
        <testcase name="shipped:miscompiles/switch-barrier.toml" classname="none on PoCL 3.1+debian: pthread-haswell-AMD EPYC" time="0.205"/>
    </testsuite>
    <testsuite name="PoCL 7.1: cpu-haswell-AMD EPYC" tests="118" skipped="42" errors="0" failures="0">
        <testcase name="n=1" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.922"/>
        <testcase name="n=64" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.679"/>
        <testcase name="n=27,dir=inv,batch=5,data=impulse" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.842"/>
        <testcase name="n=25,prec=f64,place=in,data=tone" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.615"/>
        <testcase name="n=49,in=planar,data=ramp" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.588"/>
        <testcase name="n=11,out=planar,scale=0.5,data=constant" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.518"/>
        <testcase name="n=13,place=in,in=planar,data=wide" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.457"/>
        <testcase name="n=16,batch=2048,in=planar,out=planar" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.512"/>
        <testcase name="n=6,batch=3,istride=3,ostride=2,idist=1,odist=15" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.308"/>
        <testcase name="n=6,batch=3,ostride=3,idist=7,odist=1" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.324"/>
        <testcase name="n=3x5,istride=5x1,ostride=1x4" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.317"/>
        <testcase name="n=3x5,prec=f64,istride=1x4,ostride=5x1" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.340"/>
        <testcase name="n=2x3x4,dir=inv,istride=2x4x12" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="2.501"/>
        <testcase name="n=33,tmp=user" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.437"/>
        <testcase name="n=6,kind=r2c,batch=3,place=in" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.566"/>
        <testcase name="n=9,kind=c2r,batch=2,in=planar" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.861"/>
        <testcase name="n=33,kind=r2c,out=planar" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.534"/>
        <testcase name="n=33,kind=c2r,place=in" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.649"/>
        <testcase name="n=8192,kind=r2c" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.524">
            <skipped message="known: wrong: 8128 of 8194 values are wrong, at (1..4095) of batch item 0: out[7043] is 52.056206, expected -95.707726" type="wrong">known: wrong: 8128 of 8194 values are wrong, at (1..4095) of batch item 0: out[7043] is 52.056206, expected -95.707726
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4x6,kind=r2c,prec=f64" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.367">
            <skipped message="known: wrong: 22 of 36 values are wrong, at (1..2, 0..5) of batch item 0: out[10] is -1.442184621990675, expected 2.730437785781115" type="wrong">known: wrong: 22 of 36 values are wrong, at (1..2, 0..5) of batch item 0: out[10] is -1.442184621990675, expected 2.730437785781115
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4x3x2,kind=c2r" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="3.815"/>
        <testcase name="n=5000,out=planar" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="2.981"/>
        <testcase name="n=64x32,transposed" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.879"/>
        <testcase name="n=64x64,place=in" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="2.009"/>
        <testcase name="n=6561,place=in,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="3.710"/>
        <testcase name="n=8192,place=in,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="2.555"/>
        <testcase name="n=10,pre=scalar,post=struct" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.476"/>
        <testcase name="n=5,prec=f64,in=planar,out=planar,pre=struct,post=scalar" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.369"/>
        <testcase name="n=6,kind=r2c,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.390"/>
        <testcase name="n=6,kind=c2r,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.502"/>
        <testcase name="n=2,batch=64,pre=local,post=local" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.402"/>
        <testcase name="n=30x14,kind=r2c,prec=f64" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="2.968"/>
        <testcase name="n=64,batch=3" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.050"/>
        <testcase name="n=8,batch=2,idist=4" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.379"/>
        <testcase name="n=4,usage=two-buffers" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.429"/>
        <testcase name="n=4,usage=rebake,vary=scale" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.113">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-86819b
fftfuzz check n=64,usage=rebake --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,batch=2,usage=copy" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.079"/>
        <testcase name="n=4,usage=neighbours,vary=batch" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.078"/>
        <testcase name="n=4,usage=neighbours,vary=stride" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.486"/>
        <testcase name="n=4,usage=contexts" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.126"/>
        <testcase name="n=4,usage=sub-buffer" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.072"/>
        <testcase name="n=4,usage=locale" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.076"/>
        <testcase name="n=16,persona=intel-hd-4400" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.252"/>
        <testcase name="n=16,prec=f64,persona=mali-t628" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.265"/>
        <testcase name="n=4096,kind=c2r" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.097">
            <skipped message="known: wrong: 4096 of 4096 values are wrong, at (0..4095) of batch item 0: out[4062] is 0.106936015, expected -0.7413495" type="wrong">known: wrong: 4096 of 4096 values are wrong, at (0..4095) of batch item 0: out[4062] is 0.106936015, expected -0.7413495
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,kind=r2c" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.122">
            <skipped message="known: wrong: 2048 of 4098 values are replaced by -0.000000953674, at (1..2048) of batch item 0: out[828] is -9.536743e-7, expected 92.31583" type="wrong">known: wrong: 2048 of 4098 values are replaced by -0.000000953674, at (1..2048) of batch item 0: out[828] is -9.536743e-7, expected 92.31583
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=70,kind=c2r,prec=f64" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.145">
            <skipped message="known: wrong: 70 of 70 values are off by 0.029637, at (0..69) of batch item 0: out[58] is 0.6509294533855629, expected 0.6212924689299342" type="wrong">known: wrong: 70 of 70 values are off by 0.029637, at (0..69) of batch item 0: out[58] is 0.6509294533855629, expected 0.6212924689299342
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c,prec=f64" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.078">
            <skipped message="known: wrong: 2 of 6 values are replaced by 0, at (1..2) of batch item 0: out[4] is 0.0, expected 1.578711724457149" type="wrong">known: wrong: 2 of 6 values are replaced by 0, at (1..2) of batch item 0: out[4] is 0.0, expected 1.578711724457149
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x4" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.689"/>
        <testcase name="n=131072x2" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.408">
            <skipped message="known: wrong: 524279 of 524288 values are wrong, at (0..131071, 0..1) of batch item 0: out[369685] is 5846.171, expected 43.387405" type="wrong">known: wrong: 524279 of 524288 values are wrong, at (0..131071, 0..1) of batch item 0: out[369685] is 5846.171, expected 43.387405
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8x8" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.939"/>
        <testcase name="n=15x15" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.343"/>
        <testcase name="n=128x128" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="2.211"/>
        <testcase name="n=8192" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.249"/>
        <testcase name="n=25x25x25" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="2.656"/>
        <testcase name="n=1048576" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.649">
            <skipped message="known: wrong: 2097141 of 2097152 values are wrong, at (0..1048575) of batch item 0: out[462275] is 32342.994, expected 728.4168" type="wrong">known: wrong: 2097141 of 2097152 values are wrong, at (0..1048575) of batch item 0: out[462275] is 32342.994, expected 728.4168
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=200x200,place=in" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="3.656"/>
        <testcase name="n=1000" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.090">
            <skipped message="known: wrong: 1998 of 2000 values are wrong, at (0..999) of batch item 0: out[1823] is 166.84479, expected 13.998978" type="wrong">known: wrong: 1998 of 2000 values are wrong, at (0..999) of batch item 0: out[1823] is 166.84479, expected 13.998978
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.084">
            <skipped message="known: wrong: 2 of 6 values are replaced by 0, at (1..2) of batch item 0: out[4] is 0.0, expected 1.5787117" type="wrong">known: wrong: 2 of 6 values are replaced by 0, at (1..2) of batch item 0: out[4] is 0.0, expected 1.5787117
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1014,kind=r2c" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="3.290"/>
        <testcase name="n=8" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.476"/>
        <testcase name="n=64x32,post=mul,transposed" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.142">
            <skipped message="known: wrong: 4094 of 4096 values are the result without a callback, at (0..63, 0..31) of batch item 0: out[2976] is 90.45151, expected 134.97061" type="wrong">known: wrong: 4094 of 4096 values are the result without a callback, at (0..63, 0..31) of batch item 0: out[2976] is 90.45151, expected 134.97061
finding wrong-n64x32-post-mul-transposed-b5bc4c
fftfuzz check n=64x32,post=mul,transposed --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=131072,ostride=2" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.078">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed
finding crash-n131072-ostride-2-762911
fftfuzz check n=131072,ostride=2 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,kind=r2c,post=local" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.524">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n1-r2c-post-local-9fc007
fftfuzz check n=1,kind=r2c,post=local --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,post=mul,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.248">
            <skipped message="known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855" type="wrong">known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855
finding wrong-n6561-batch-2-place-in-post-mul-nomemall-3cdeb8
fftfuzz check n=6561,batch=2,place=in,post=mul,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3072,prec=f64,place=in,idist=3075,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.343">
            <skipped message="known: wrong: 6016 of 6144 values are NaN or infinite, 128 of 6144 values are wrong, at (0..3071) of batch item 0: data[0] is NaN, expected -7.582568600079249" type="wrong">known: wrong: 6016 of 6144 values are NaN or infinite, 128 of 6144 values are wrong, at (0..3071) of batch item 0: data[0] is NaN, expected -7.582568600079249
finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,idist=6564,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.225">
            <skipped message="known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846" type="wrong">known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846
finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.081">
            <skipped message="known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed" type="crash">known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed
finding crash-n2401x2-f64-place-in-istride-1x2403-nome-165ba3
fftfuzz check n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8192,pre=local" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.570">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8192-pre-local-382f5b
fftfuzz check n=8192,pre=local --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x8192,kind=c2r,idist=8193,tmp=user" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.265">
            <skipped message="known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values" type="stray-write">known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x4096x2,kind=c2r,prec=f64,tmp=user" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.445">
            <skipped message="known: crash: SIGABRT while running; last output: corrupted size vs. prev_size" type="crash">known: crash: SIGABRT while running; last output: corrupted size vs. prev_size
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x243000,prec=f64,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.139">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed
finding crash-n2x243000-f64-nomemalloc-3416a4
fftfuzz check n=2x243000,prec=f64,nomemalloc --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.285">
            <skipped message="known: wrong: 14 of 24 values are wrong, at (0..2, 0..1, 0..1) of batch item 0: out[115] is 2.899355, expected -0.71822464" type="wrong">known: wrong: 14 of 24 values are wrong, at (0..2, 0..1, 0..1) of batch item 0: out[115] is 2.899355, expected -0.71822464
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6912,place=in,post=local,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.784">
            <skipped message="known: build-failure: too few arguments to function call, expected 5, have 4; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)" type="build-failure">known: build-failure: too few arguments to function call, expected 5, have 4; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)
finding build-failure-n6912-place-in-post-local-nomemalloc-36d159
fftfuzz check n=6912,place=in,post=local,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c,place=in" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.083">
            <skipped message="known: wrong: 2 of 6 values are replaced by 0, at (1..2) of batch item 0: data[4] is 0.0, expected 1.5787117" type="wrong">known: wrong: 2 of 6 values are replaced by 0, at (1..2) of batch item 0: data[4] is 0.0, expected 1.5787117
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64,usage=rebake" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.086">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-86819b
fftfuzz check n=64,usage=rebake --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=rebake" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.115">
            <skipped message="known: crash: SIGSEGV while running" type="crash">known: crash: SIGSEGV while running
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=33,usage=rebake --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3x8,kind=c2r,place=in,usage=rebake,vary=stride" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.277">
            <skipped message="known: crash: SIGSEGV while calculating" type="crash">known: crash: SIGSEGV while calculating
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=33,usage=rebake --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,pre=mul,post=local,usage=rebake" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.237">
            <skipped message="known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed
finding crash-n64x64-pre-mul-post-local-usage-rebake-13f024
fftfuzz check n=64x64,pre=mul,post=local,usage=rebake --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,pre=mul,usage=copy" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.115">
            <skipped message="known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314" type="wrong">known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314
finding wrong-n1-pre-mul-usage-copy-e393cd
fftfuzz check n=1,pre=mul,usage=copy --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2,usage=threads" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.228">
            <skipped message="known: crash: SIGABRT while planning; repo.cpp:217: Assertion `NULL == p&apos; failed; failed 5 of 5 runs" type="crash">known: crash: SIGABRT while planning; repo.cpp:217: Assertion `NULL == p&apos; failed; failed 5 of 5 runs
finding crash-n2-usage-threads-4ffa0a
fftfuzz check n=2,usage=threads --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,usage=churn" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.826">
            <skipped message="known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 608 bytes per plan" type="leak">known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 608 bytes per plan
finding leak-n4-usage-churn-2d7dcc
fftfuzz check n=4,usage=churn --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=locale" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.465">
            <skipped message="known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-usage-locale-a2ba67
fftfuzz check n=33,usage=locale --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.036">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-5c572d
fftfuzz check n=1024,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,prec=f64,usage=locale" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.454">
            <skipped message="known: build-failure: excess elements in vector initializer; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: excess elements in vector initializer; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-f64-usage-locale-0967f7
fftfuzz check n=33,prec=f64,usage=locale --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,persona=amd-hd-5450" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.146">
            <skipped message="known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items" type="api-error">known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items
finding api-error-n64x64-persona-amd-hd-5450-343cfb
fftfuzz check n=64x64,persona=amd-hd-5450 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=13,persona=amd-hd-5450" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.038">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed
finding crash-n13-persona-amd-hd-5450-b1e2f4
fftfuzz check n=13,persona=amd-hd-5450 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=16x16,kind=r2c,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.289">
            <skipped message="known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384" type="api-error">known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384
finding api-error-n16x16-r2c-persona-nvidia-gtx-280-d21e68
fftfuzz check n=16x16,kind=r2c,persona=nvidia-gtx-280 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,persona=opencl-minimum" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.047">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed
finding crash-n1-persona-opencl-minimum-3a175b
fftfuzz check n=1,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1024,persona=opencl-minimum" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.037">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-5c572d
fftfuzz check n=1024,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,kind=r2c,prec=f64,batch=2,idist=4097,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.857"/>
        <testcase name="n=2x2048,prec=f64,place=in,istride=1x3,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.832"/>
        <testcase name="shipped:exchange-f64.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.251"/>
        <testcase name="shipped:exchange-large.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.293"/>
        <testcase name="shipped:exchange-offset-1.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.272"/>
        <testcase name="shipped:exchange-offset-3-f64.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.280"/>
        <testcase name="shipped:exchange-small.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.292"/>
        <testcase name="shipped:exchange.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.331"/>
        <testcase name="shipped:transpose-global-interleaved-f32.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.314"/>
        <testcase name="shipped:transpose-global-interleaved-f64.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.288"/>
        <testcase name="shipped:transpose-global-planar-f32.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.347"/>
        <testcase name="shipped:transpose-global-planar-f64.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.308"/>
        <testcase name="shipped:transpose-global-real-f32.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.101"/>
        <testcase name="shipped:transpose-global-real-f64.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.097"/>
        <testcase name="shipped:transpose-local-interleaved-f32.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.060"/>
        <testcase name="shipped:transpose-local-interleaved-f64.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.100"/>
        <testcase name="shipped:transpose-local-planar-f32.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.108"/>
        <testcase name="shipped:transpose-local-planar-f64.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.076"/>
        <testcase name="shipped:transpose-local-real-f32.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.061"/>
        <testcase name="shipped:transpose-local-real-f64.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.072"/>
        <testcase name="shipped:miscompiles/constant-address.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.196"/>
        <testcase name="shipped:miscompiles/late-load.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.083">
            <skipped message="known: wrong: 1 of 2 values are unchanged: out[0] is 0.0, expected 1.0" type="wrong">known: wrong: 1 of 2 values are unchanged: out[0] is 0.0, expected 1.0
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/loop-with-barriers.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.198"/>
        <testcase name="shipped:miscompiles/negated-value.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.183"/>
        <testcase name="shipped:miscompiles/narrow-group.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="1.171"/>
        <testcase name="shipped:miscompiles/noinline-call.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.186"/>
        <testcase name="shipped:miscompiles/private-pointer.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.186"/>
        <testcase name="shipped:miscompiles/switch-barrier.toml" classname="none on PoCL 7.1: cpu-haswell-AMD EPYC" time="0.093">
            <skipped message="known: crash: SIGABRT while running; last output: Could not find a dominating alternative variable." type="crash">known: crash: SIGABRT while running; last output: Could not find a dominating alternative variable.
finding crash-switch-barrier-bc8b0c
fftfuzz check shipped:miscompiles/switch-barrier.toml --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
    </testsuite>
    <testsuite name="rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" tests="118" skipped="48" errors="0" failures="0">
        <testcase name="n=1" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.454"/>
        <testcase name="n=64" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.255"/>
        <testcase name="n=27,dir=inv,batch=5,data=impulse" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.227"/>
        <testcase name="n=25,prec=f64,place=in,data=tone" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=49,in=planar,data=ramp" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.295"/>
        <testcase name="n=11,out=planar,scale=0.5,data=constant" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.427"/>
        <testcase name="n=13,place=in,in=planar,data=wide" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.493"/>
        <testcase name="n=16,batch=2048,in=planar,out=planar" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.209"/>
        <testcase name="n=6,batch=3,istride=3,ostride=2,idist=1,odist=15" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.138"/>
        <testcase name="n=6,batch=3,ostride=3,idist=7,odist=1" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.162"/>
        <testcase name="n=3x5,istride=5x1,ostride=1x4" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.272"/>
        <testcase name="n=3x5,prec=f64,istride=1x4,ostride=5x1" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=2x3x4,dir=inv,istride=2x4x12" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.300"/>
        <testcase name="n=33,tmp=user" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.737"/>
        <testcase name="n=6,kind=r2c,batch=3,place=in" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.152"/>
        <testcase name="n=9,kind=c2r,batch=2,in=planar" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.479"/>
        <testcase name="n=33,kind=r2c,out=planar" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.440"/>
        <testcase name="n=33,kind=c2r,place=in" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.684"/>
        <testcase name="n=8192,kind=r2c" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="4.038"/>
        <testcase name="n=4x6,kind=r2c,prec=f64" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.004">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=4x3x2,kind=c2r" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.933"/>
        <testcase name="n=5000,out=planar" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="3.308"/>
        <testcase name="n=64x32,transposed" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.969"/>
        <testcase name="n=64x64,place=in" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.921"/>
        <testcase name="n=6561,place=in,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.848"/>
        <testcase name="n=8192,place=in,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.097"/>
        <testcase name="n=10,pre=scalar,post=struct" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.238"/>
        <testcase name="n=5,prec=f64,in=planar,out=planar,pre=struct,post=scalar" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=6,kind=r2c,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.170"/>
        <testcase name="n=6,kind=c2r,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.187"/>
        <testcase name="n=2,batch=64,pre=local,post=local" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.117"/>
        <testcase name="n=30x14,kind=r2c,prec=f64" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=64,batch=3" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.005"/>
        <testcase name="n=8,batch=2,idist=4" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.136"/>
        <testcase name="n=4,usage=two-buffers" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.324"/>
        <testcase name="n=4,usage=rebake,vary=scale" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.316">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-86819b
fftfuzz check n=64,usage=rebake --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,batch=2,usage=copy" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.329"/>
        <testcase name="n=4,usage=neighbours,vary=batch" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.258"/>
        <testcase name="n=4,usage=neighbours,vary=stride" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.396"/>
        <testcase name="n=4,usage=contexts" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.289"/>
        <testcase name="n=4,usage=sub-buffer" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.336"/>
        <testcase name="n=4,usage=locale" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.243"/>
        <testcase name="n=16,persona=intel-hd-4400" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.140"/>
        <testcase name="n=16,prec=f64,persona=mali-t628" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=4096,kind=c2r" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.747"/>
        <testcase name="n=4096,kind=r2c" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="2.775"/>
        <testcase name="n=70,kind=c2r,prec=f64" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c,prec=f64" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=131072x2" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.844"/>
        <testcase name="n=2x4" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.129"/>
        <testcase name="n=8x8" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.304"/>
        <testcase name="n=15x15" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.272"/>
        <testcase name="n=128x128" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.136"/>
        <testcase name="n=8192" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.961"/>
        <testcase name="n=1048576" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="3.320"/>
        <testcase name="n=25x25x25" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.795"/>
        <testcase name="n=200x200,place=in" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="3.073"/>
        <testcase name="n=1000" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.842"/>
        <testcase name="n=4,kind=r2c" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.113"/>
        <testcase name="n=1014,kind=r2c" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.523"/>
        <testcase name="n=8" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.123"/>
        <testcase name="n=64x32,post=mul,transposed" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.386">
            <skipped message="known: wrong: 4094 of 4096 values are the result without a callback, at (0..63, 0..31) of batch item 0: out[2976] is 90.45151, expected 134.97061" type="wrong">known: wrong: 4094 of 4096 values are the result without a callback, at (0..63, 0..31) of batch item 0: out[2976] is 90.45151, expected 134.97061
finding wrong-n64x32-post-mul-transposed-b5bc4c
fftfuzz check n=64x32,post=mul,transposed --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=131072,ostride=2" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.314">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed
finding crash-n131072-ostride-2-762911
fftfuzz check n=131072,ostride=2 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,kind=r2c,post=local" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.330">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n1-r2c-post-local-9fc007
fftfuzz check n=1,kind=r2c,post=local --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,post=mul,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.490">
            <skipped message="known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855" type="wrong">known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855
finding wrong-n6561-batch-2-place-in-post-mul-nomemall-3cdeb8
fftfuzz check n=6561,batch=2,place=in,post=mul,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3072,prec=f64,place=in,idist=3075,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.231">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,idist=6564,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.650">
            <skipped message="known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846" type="wrong">known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846
finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-256c90
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.428">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=8192,pre=local" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.596">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8192-pre-local-382f5b
fftfuzz check n=8192,pre=local --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x8192,kind=c2r,idist=8193,tmp=user" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.511">
            <skipped message="known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values" type="stray-write">known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x4096x2,kind=c2r,prec=f64,tmp=user" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.290">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.372">
            <skipped message="known: wrong: 8 of 24 values are wrong, at (0..2, 1, 0..1) of batch item 0: out[114] is -1.1905291, expected 3.3009806" type="wrong">known: wrong: 8 of 24 values are wrong, at (0..2, 1, 0..1) of batch item 0: out[114] is -1.1905291, expected 3.3009806
finding wrong-n4x2x2-r2c-istride-1x100x8-ostride-1x50x-f7c73f
fftfuzz check n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x243000,prec=f64,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=6912,place=in,post=local,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.279">
            <skipped message="known: build-failure: too few arguments to function call, expected 5, have 4; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)" type="build-failure">known: build-failure: too few arguments to function call, expected 5, have 4; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)
finding build-failure-n6912-place-in-post-local-nomemalloc-36d159
fftfuzz check n=6912,place=in,post=local,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c,place=in" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.340"/>
        <testcase name="n=64,usage=rebake" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.296">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-86819b
fftfuzz check n=64,usage=rebake --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=rebake" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.360">
            <skipped message="known: crash: SIGABRT while running; last output: malloc(): unaligned tcache chunk detected" type="crash">known: crash: SIGABRT while running; last output: malloc(): unaligned tcache chunk detected
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=33,usage=rebake --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3x8,kind=c2r,place=in,usage=rebake,vary=stride" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.380">
            <skipped message="known: crash: SIGSEGV while running" type="crash">known: crash: SIGSEGV while running
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=33,usage=rebake --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,pre=mul,post=local,usage=rebake" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.434">
            <skipped message="known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed
finding crash-n64x64-pre-mul-post-local-usage-rebake-13f024
fftfuzz check n=64x64,pre=mul,post=local,usage=rebake --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,pre=mul,usage=copy" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.242">
            <skipped message="known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314" type="wrong">known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314
finding wrong-n1-pre-mul-usage-copy-e393cd
fftfuzz check n=1,pre=mul,usage=copy --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2,usage=threads" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.306">
            <skipped message="known: crash: SIGABRT while planning; repo.cpp:217: Assertion `NULL == p&apos; failed; failed 5 of 5 runs" type="crash">known: crash: SIGABRT while planning; repo.cpp:217: Assertion `NULL == p&apos; failed; failed 5 of 5 runs
finding crash-n2-usage-threads-4ffa0a
fftfuzz check n=2,usage=threads --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,usage=churn" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="2.006">
            <skipped message="known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 608 bytes per plan" type="leak">known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 608 bytes per plan
finding leak-n4-usage-churn-2d7dcc
fftfuzz check n=4,usage=churn --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=locale" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.384">
            <skipped message="known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-usage-locale-a2ba67
fftfuzz check n=33,usage=locale --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,prec=f64,usage=locale" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.245">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=4096,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.258">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-5c572d
fftfuzz check n=1024,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,persona=amd-hd-5450" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.340">
            <skipped message="known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items" type="api-error">known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items
finding api-error-n64x64-persona-amd-hd-5450-343cfb
fftfuzz check n=64x64,persona=amd-hd-5450 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=16x16,kind=r2c,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.305">
            <skipped message="known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384" type="api-error">known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384
finding api-error-n16x16-r2c-persona-nvidia-gtx-280-d21e68
fftfuzz check n=16x16,kind=r2c,persona=nvidia-gtx-280 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=13,persona=amd-hd-5450" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.258">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed
finding crash-n13-persona-amd-hd-5450-b1e2f4
fftfuzz check n=13,persona=amd-hd-5450 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,persona=opencl-minimum" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.281">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed
finding crash-n1-persona-opencl-minimum-3a175b
fftfuzz check n=1,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,kind=r2c,prec=f64,batch=2,idist=4097,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.257">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=1024,persona=opencl-minimum" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.272">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-5c572d
fftfuzz check n=1024,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x2048,prec=f64,place=in,istride=1x3,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.244">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:exchange-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:exchange-large.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.210"/>
        <testcase name="shipped:exchange-offset-1.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.108"/>
        <testcase name="shipped:exchange-offset-3-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:exchange-small.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.081"/>
        <testcase name="shipped:exchange.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.083"/>
        <testcase name="shipped:transpose-global-interleaved-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.119"/>
        <testcase name="shipped:transpose-global-interleaved-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:transpose-global-planar-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.107"/>
        <testcase name="shipped:transpose-global-planar-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:transpose-global-real-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.073"/>
        <testcase name="shipped:transpose-global-real-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:transpose-local-interleaved-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.040"/>
        <testcase name="shipped:transpose-local-interleaved-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:transpose-local-planar-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.068"/>
        <testcase name="shipped:transpose-local-planar-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:transpose-local-real-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.040"/>
        <testcase name="shipped:transpose-local-real-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/constant-address.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.030"/>
        <testcase name="shipped:miscompiles/late-load.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.026"/>
        <testcase name="shipped:miscompiles/loop-with-barriers.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.275">
            <skipped message="known: wrong: 1 of 1 values are unchanged: out[0] is 0, expected 1" type="wrong">known: wrong: 1 of 1 values are unchanged: out[0] is 0, expected 1
finding wrong-loop-with-barriers-bb32db
fftfuzz check shipped:miscompiles/loop-with-barriers.toml --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/narrow-group.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.266"/>
        <testcase name="shipped:miscompiles/negated-value.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.028"/>
        <testcase name="shipped:miscompiles/noinline-call.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.027"/>
        <testcase name="shipped:miscompiles/private-pointer.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.032"/>
        <testcase name="shipped:miscompiles/switch-barrier.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.034"/>
    </testsuite>
</testsuites>
