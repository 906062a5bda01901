<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="fftfuzz" tests="635" skipped="197" failures="0" errors="0">
    <testsuite name="Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" tests="127" skipped="39" errors="0" failures="0">
        <testcase name="n=1" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.238"/>
        <testcase name="n=64" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.226"/>
        <testcase name="n=27,dir=inv,batch=5,data=impulse" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.229"/>
        <testcase name="n=25,prec=f64,place=in,data=tone" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.264"/>
        <testcase name="n=49,in=planar,data=ramp" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.339"/>
        <testcase name="n=11,out=planar,scale=0.5,data=constant" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.275"/>
        <testcase name="n=13,place=in,in=planar,data=wide" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.331"/>
        <testcase name="n=16,batch=2048,in=planar,out=planar" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.148"/>
        <testcase name="n=6,batch=3,istride=3,ostride=2,idist=1,odist=15" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.144"/>
        <testcase name="n=6,batch=3,ostride=3,idist=7,odist=1" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.085"/>
        <testcase name="n=3x5,istride=5x1,ostride=1x4" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.243"/>
        <testcase name="n=3x5,prec=f64,istride=1x4,ostride=5x1" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.340"/>
        <testcase name="n=2x3x4,dir=inv,istride=2x4x12" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.357"/>
        <testcase name="n=33,tmp=user" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.360"/>
        <testcase name="n=6,kind=r2c,batch=3,place=in" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.123"/>
        <testcase name="n=9,kind=c2r,batch=2,in=planar" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.236"/>
        <testcase name="n=33,kind=r2c,out=planar" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.423"/>
        <testcase name="n=33,kind=c2r,place=in" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.214"/>
        <testcase name="n=4x6,kind=r2c,prec=f64" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.822"/>
        <testcase name="n=4x3x2,kind=c2r" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.626"/>
        <testcase name="n=5000,out=planar" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.496"/>
        <testcase name="n=64x32,transposed" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.168">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=64x32,transposed --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,place=in" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.984"/>
        <testcase name="n=6561,place=in,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.765"/>
        <testcase name="n=8192,place=in,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.925">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=8192,place=in,nomemalloc --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=10,pre=scalar,post=struct" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.252"/>
        <testcase name="n=5,prec=f64,in=planar,out=planar,pre=struct,post=scalar" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.189"/>
        <testcase name="n=6,kind=r2c,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.111"/>
        <testcase name="n=6,kind=c2r,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.111"/>
        <testcase name="n=2,batch=64,pre=local,post=local" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.211"/>
        <testcase name="n=8,batch=2,idist=4" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.132">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=8,batch=2,idist=4 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,usage=two-buffers" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.401"/>
        <testcase name="n=4,usage=rebake,vary=scale" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.313">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-1c0a84
fftfuzz check n=4,usage=rebake,vary=scale --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,batch=2,usage=copy" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.255"/>
        <testcase name="n=4,usage=neighbours,vary=batch" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.218"/>
        <testcase name="n=4,usage=neighbours,vary=stride" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.308"/>
        <testcase name="n=4,usage=contexts" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.324"/>
        <testcase name="n=4,usage=sub-buffer" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.235"/>
        <testcase name="n=4,usage=locale" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.217"/>
        <testcase name="n=16,persona=intel-hd-4400" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.245"/>
        <testcase name="n=16,prec=f64,persona=mali-t628" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.142"/>
        <testcase name="n=35,dir=inv" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.642"/>
        <testcase name="n=91" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.389"/>
        <testcase name="n=143,dir=inv" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.584"/>
        <testcase name="n=16,prec=f64,dir=inv,place=in" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.156"/>
        <testcase name="n=16,kind=c2r,prec=f64" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.123"/>
        <testcase name="n=4096,kind=c2r" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.562"/>
        <testcase name="n=4096,kind=r2c" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.642"/>
        <testcase name="n=70,kind=c2r,prec=f64" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="3.565"/>
        <testcase name="n=4,kind=r2c,prec=f64" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.133"/>
        <testcase name="n=131072x2" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.066"/>
        <testcase name="n=2x4" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.145"/>
        <testcase name="n=8x8" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.253"/>
        <testcase name="n=15x15" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.605"/>
        <testcase name="n=128x128" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.452">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=128x128 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8192" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.716"/>
        <testcase name="n=1048576" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.858">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=1048576 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=25x25x25" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.377"/>
        <testcase name="n=200x200,place=in" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="3.006"/>
        <testcase name="n=1000" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.165">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=1000 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.290"/>
        <testcase name="n=1014,kind=r2c" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.438">
            <skipped message="known: wrong: 312 of 1016 values are wrong, at (2..506) of batch item 0: out[499] is -4.4041033, expected 19.863522" type="wrong">known: wrong: 312 of 1016 values are wrong, at (2..506) of batch item 0: out[499] is -4.4041033, expected 19.863522
finding wrong-n1014-r2c-487cf8
fftfuzz check n=1014,kind=r2c --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.279">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=8 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=131072,ostride=2" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.088">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed
finding crash-n131072-ostride-2-3a967e
fftfuzz check n=131072,ostride=2 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x32,post=mul,transposed" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.312">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=64x32,post=mul,transposed --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,kind=r2c,post=local" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.238">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n1-r2c-post-local-9fc007
fftfuzz check n=1,kind=r2c,post=local --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,post=mul,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.899">
            <skipped message="known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855" type="wrong">known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855
finding wrong-n6561-batch-2-place-in-post-mul-nomemall-ff87b5
fftfuzz check n=6561,batch=2,place=in,post=mul,nomemalloc --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3072,prec=f64,place=in,idist=3075,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="3.541">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global double4 *__private&apos; with an expression of type &apos;__global double2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global double4 *__private&apos; with an expression of type &apos;__global double2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,idist=6564,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.479">
            <skipped message="known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846" type="wrong">known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846
finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-5e15cc
fftfuzz check n=6561,batch=2,place=in,idist=6564,nomemalloc --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.094">
            <skipped message="known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed" type="crash">known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed
finding crash-n2401x2-f64-place-in-istride-1x2403-nome-165ba3
fftfuzz check n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8192,pre=local" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.258">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8192-pre-local-382f5b
fftfuzz check n=8192,pre=local --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x8192,kind=c2r,idist=8193,tmp=user" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="2.042">
            <skipped message="known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values" type="stray-write">known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x4096x2,kind=c2r,prec=f64,tmp=user" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="2.125"/>
        <testcase name="n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.018">
            <skipped message="known: wrong: 8 of 24 values are wrong, at (0..2, 1, 0..1) of batch item 0: out[114] is -1.1905291, expected 3.3009806" type="wrong">known: wrong: 8 of 24 values are wrong, at (0..2, 1, 0..1) of batch item 0: out[114] is -1.1905291, expected 3.3009806
finding wrong-n4x2x2-r2c-istride-1x100x8-ostride-1x50x-f7c73f
fftfuzz check n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x243000,prec=f64,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.607">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed
finding crash-n2x243000-f64-nomemalloc-3416a4
fftfuzz check n=2x243000,prec=f64,nomemalloc --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6912,place=in,post=local,nomemalloc" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="3.714">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)
finding build-failure-n8-263219
fftfuzz check n=6912,place=in,post=local,nomemalloc --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c,place=in" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.408"/>
        <testcase name="n=64,usage=rebake" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.691">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-1c0a84
fftfuzz check n=64,usage=rebake --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=rebake" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.908">
            <skipped message="known: crash: SIGABRT while running; last output: PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug." type="crash">known: crash: SIGABRT while running; last output: PLEASE submit a bug report to https://software.intel.com/en-us/support/priority-support and include the crash backtrace and instructions to reproduce the bug.
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=33,usage=rebake --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3x8,kind=c2r,place=in,usage=rebake,vary=stride" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.447">
            <skipped message="known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: incompatible pointer types initializing &apos;__global float4 *__private&apos; with an expression of type &apos;__global float2 *__private&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8-263219
fftfuzz check n=3x8,kind=c2r,place=in,usage=rebake,vary=stride --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,pre=mul,post=local,usage=rebake" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.304">
            <skipped message="known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed
finding crash-n64x64-pre-mul-post-local-usage-rebake-13f024
fftfuzz check n=64x64,pre=mul,post=local,usage=rebake --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,pre=mul,usage=copy" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.468">
            <skipped message="known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314" type="wrong">known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314
finding wrong-n1-pre-mul-usage-copy-e51b2c
fftfuzz check n=1,pre=mul,usage=copy --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2,usage=threads" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.748">
            <skipped message="known: crash: SIGABRT while planning; repo.cpp:217: Assertion `NULL == p&apos; failed; failed 5 of 5 runs" type="crash">known: crash: SIGABRT while planning; repo.cpp:217: Assertion `NULL == p&apos; failed; failed 5 of 5 runs
finding crash-n2-usage-threads-4ffa0a
fftfuzz check n=2,usage=threads --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,usage=churn" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.057">
            <skipped message="known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 546 bytes per plan" type="leak">known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 546 bytes per plan
finding leak-n4-usage-churn-2d7dcc
fftfuzz check n=4,usage=churn --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=locale" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.044">
            <skipped message="known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-usage-locale-a2ba67
fftfuzz check n=33,usage=locale --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,prec=f64,usage=locale" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.361">
            <skipped message="known: build-failure: excess elements in vector initializer; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: excess elements in vector initializer; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-f64-usage-locale-0967f7
fftfuzz check n=33,prec=f64,usage=locale --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.077">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-a7befb
fftfuzz check n=4096,persona=nvidia-gtx-280 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,persona=amd-hd-5450" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.723">
            <skipped message="known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items" type="api-error">known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items
finding api-error-n64x64-persona-amd-hd-5450-343cfb
fftfuzz check n=64x64,persona=amd-hd-5450 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=16x16,kind=r2c,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.788">
            <skipped message="known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384" type="api-error">known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384
finding api-error-n16x16-r2c-persona-nvidia-gtx-280-d21e68
fftfuzz check n=16x16,kind=r2c,persona=nvidia-gtx-280 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=13,persona=amd-hd-5450" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.084">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed
finding crash-n13-persona-amd-hd-5450-e37e54
fftfuzz check n=13,persona=amd-hd-5450 --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,persona=opencl-minimum" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.089">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed
finding crash-n1-persona-opencl-minimum-9d933d
fftfuzz check n=1,persona=opencl-minimum --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,kind=r2c,prec=f64,batch=2,idist=4097,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.315"/>
        <testcase name="n=1024,persona=opencl-minimum" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.097">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-a7befb
fftfuzz check n=1024,persona=opencl-minimum --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x2048,prec=f64,place=in,istride=1x3,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="1.092"/>
        <testcase name="shipped:exchange-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.097"/>
        <testcase name="shipped:exchange-large.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.087"/>
        <testcase name="shipped:exchange-offset-1.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.082"/>
        <testcase name="shipped:exchange-offset-3-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.087"/>
        <testcase name="shipped:exchange-small.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.081"/>
        <testcase name="shipped:exchange.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.076"/>
        <testcase name="shipped:transpose-global-interleaved-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.218"/>
        <testcase name="shipped:transpose-global-interleaved-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.331"/>
        <testcase name="shipped:transpose-global-planar-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.182"/>
        <testcase name="shipped:transpose-global-planar-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.235"/>
        <testcase name="shipped:transpose-global-real-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.221"/>
        <testcase name="shipped:transpose-global-real-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.187"/>
        <testcase name="shipped:transpose-local-interleaved-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.305"/>
        <testcase name="shipped:transpose-local-interleaved-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.313"/>
        <testcase name="shipped:transpose-local-planar-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.254"/>
        <testcase name="shipped:transpose-local-planar-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.226"/>
        <testcase name="shipped:transpose-local-real-f32.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.253"/>
        <testcase name="shipped:transpose-local-real-f64.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.216"/>
        <testcase name="shipped:miscompiles/branch-after-barrier.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.068"/>
        <testcase name="shipped:miscompiles/constant-3-vectors.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.050"/>
        <testcase name="shipped:miscompiles/constant-address.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.058"/>
        <testcase name="shipped:miscompiles/group-of-one.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.057"/>
        <testcase name="shipped:miscompiles/late-load.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.055"/>
        <testcase name="shipped:miscompiles/loop-with-barriers.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.058"/>
        <testcase name="shipped:miscompiles/narrow-group.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.138"/>
        <testcase name="shipped:miscompiles/negated-value.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.423">
            <skipped message="known: wrong: 1 of 2 values are moved: out[0] is -2.0, expected -1.0" type="wrong">known: wrong: 1 of 2 values are moved: out[0] is -2.0, expected -1.0
finding wrong-negated-value-fbdb98
fftfuzz check shipped:miscompiles/negated-value.toml --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/noinline-call.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.376"/>
        <testcase name="shipped:miscompiles/pointer-array.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.113"/>
        <testcase name="shipped:miscompiles/private-aliases.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.078"/>
        <testcase name="shipped:miscompiles/private-pointer.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.127"/>
        <testcase name="shipped:miscompiles/saturated-vector.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.329">
            <skipped message="known: wrong: 1 of 1 values are unchanged: out[0] is 0, expected 4294967295" type="wrong">known: wrong: 1 of 1 values are unchanged: out[0] is 0, expected 4294967295
finding wrong-saturated-vector-a22984
fftfuzz check shipped:miscompiles/saturated-vector.toml --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/shuffle-mask.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.275">
            <skipped message="known: wrong: 1 of 1 values are unchanged: out[0] is 0, expected 1" type="wrong">known: wrong: 1 of 1 values are unchanged: out[0] is 0, expected 1
finding wrong-shuffle-mask-d88e03
fftfuzz check shipped:miscompiles/shuffle-mask.toml --device &apos;Intel(R) OpenCL 2026.22.10.0.01_160000&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/switch-barrier.toml" classname="none on Intel(R) OpenCL 2026.22.10.0.01_160000: AMD EPYC" time="0.369"/>
    </testsuite>
    <testsuite name="Oclgrind 21.10: Oclgrind Simulator" tests="127" skipped="34" errors="0" failures="0">
        <testcase name="n=1" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.325"/>
        <testcase name="n=64" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.190"/>
        <testcase name="n=27,dir=inv,batch=5,data=impulse" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.290"/>
        <testcase name="n=25,prec=f64,place=in,data=tone" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.165"/>
        <testcase name="n=49,in=planar,data=ramp" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.254"/>
        <testcase name="n=11,out=planar,scale=0.5,data=constant" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.293"/>
        <testcase name="n=13,place=in,in=planar,data=wide" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.211"/>
        <testcase name="n=16,batch=2048,in=planar,out=planar" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator">skipped: too large for a simulator</skipped>
        </testcase>
        <testcase name="n=6,batch=3,istride=3,ostride=2,idist=1,odist=15" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.115"/>
        <testcase name="n=6,batch=3,ostride=3,idist=7,odist=1" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.089"/>
        <testcase name="n=3x5,istride=5x1,ostride=1x4" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.207"/>
        <testcase name="n=3x5,prec=f64,istride=1x4,ostride=5x1" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.379"/>
        <testcase name="n=2x3x4,dir=inv,istride=2x4x12" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.217"/>
        <testcase name="n=33,tmp=user" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.240"/>
        <testcase name="n=6,kind=r2c,batch=3,place=in" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.116"/>
        <testcase name="n=9,kind=c2r,batch=2,in=planar" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.373"/>
        <testcase name="n=33,kind=r2c,out=planar" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.255"/>
        <testcase name="n=33,kind=c2r,place=in" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.241"/>
        <testcase name="n=4x6,kind=r2c,prec=f64" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.639"/>
        <testcase name="n=4x3x2,kind=c2r" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.848"/>
        <testcase name="n=5000,out=planar" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.897"/>
        <testcase name="n=64x32,transposed" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.281"/>
        <testcase name="n=64x64,place=in" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.461"/>
        <testcase name="n=6561,place=in,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.277"/>
        <testcase name="n=8192,place=in,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.533"/>
        <testcase name="n=10,pre=scalar,post=struct" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.207"/>
        <testcase name="n=5,prec=f64,in=planar,out=planar,pre=struct,post=scalar" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.113"/>
        <testcase name="n=6,kind=r2c,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.162"/>
        <testcase name="n=6,kind=c2r,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.194"/>
        <testcase name="n=2,batch=64,pre=local,post=local" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.061"/>
        <testcase name="n=8,batch=2,idist=4" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.062"/>
        <testcase name="n=4,usage=two-buffers" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.116"/>
        <testcase name="n=4,usage=rebake,vary=scale" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.064">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-1c0a84
fftfuzz check n=4,usage=rebake,vary=scale --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,batch=2,usage=copy" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.146"/>
        <testcase name="n=4,usage=neighbours,vary=batch" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.110"/>
        <testcase name="n=4,usage=neighbours,vary=stride" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.280"/>
        <testcase name="n=4,usage=contexts" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.209"/>
        <testcase name="n=4,usage=sub-buffer" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.140"/>
        <testcase name="n=4,usage=locale" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.097"/>
        <testcase name="n=16,persona=intel-hd-4400" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.069"/>
        <testcase name="n=16,prec=f64,persona=mali-t628" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.070"/>
        <testcase name="n=35,dir=inv" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.470"/>
        <testcase name="n=91" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.255"/>
        <testcase name="n=143,dir=inv" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.435"/>
        <testcase name="n=16,prec=f64,dir=inv,place=in" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.074"/>
        <testcase name="n=16,kind=c2r,prec=f64" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.106"/>
        <testcase name="n=4096,kind=c2r" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.510"/>
        <testcase name="n=4096,kind=r2c" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.466"/>
        <testcase name="n=70,kind=c2r,prec=f64" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="9.564"/>
        <testcase name="n=4,kind=r2c,prec=f64" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.131"/>
        <testcase name="n=131072x2" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator">skipped: too large for a simulator</skipped>
        </testcase>
        <testcase name="n=2x4" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.121"/>
        <testcase name="n=8x8" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.131"/>
        <testcase name="n=15x15" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.070"/>
        <testcase name="n=128x128" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.520"/>
        <testcase name="n=8192" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.705"/>
        <testcase name="n=1048576" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator">skipped: too large for a simulator</skipped>
        </testcase>
        <testcase name="n=25x25x25" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.444"/>
        <testcase name="n=200x200,place=in" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator">skipped: too large for a simulator</skipped>
        </testcase>
        <testcase name="n=1000" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.374"/>
        <testcase name="n=4,kind=r2c" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.147"/>
        <testcase name="n=1014,kind=r2c" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.984"/>
        <testcase name="n=8" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.112"/>
        <testcase name="n=64x32,post=mul,transposed" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.455">
            <skipped message="known: wrong: 4094 of 4096 values are the result without a callback, at (0..63, 0..31) of batch item 0: out[2976] is 90.45151, expected 134.97061" type="wrong">known: wrong: 4094 of 4096 values are the result without a callback, at (0..63, 0..31) of batch item 0: out[2976] is 90.45151, expected 134.97061
finding wrong-n64x32-post-mul-transposed-c239d7
fftfuzz check n=64x32,post=mul,transposed --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=131072,ostride=2" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator">skipped: too large for a simulator</skipped>
        </testcase>
        <testcase name="n=1,kind=r2c,post=local" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.109">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n1-r2c-post-local-9fc007
fftfuzz check n=1,kind=r2c,post=local --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,post=mul,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="2.443">
            <skipped message="known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855" type="wrong">known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855
finding wrong-n6561-batch-2-place-in-post-mul-nomemall-ff87b5
fftfuzz check n=6561,batch=2,place=in,post=mul,nomemalloc --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3072,prec=f64,place=in,idist=3075,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.063">
            <skipped message="known: wrong: 6016 of 6144 values are NaN or infinite, 128 of 6144 values are wrong, at (0..3071) of batch item 0: data[0] is NaN, expected -7.582568600079248" type="wrong">known: wrong: 6016 of 6144 values are NaN or infinite, 128 of 6144 values are wrong, at (0..3071) of batch item 0: data[0] is NaN, expected -7.582568600079248
finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-5e15cc
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.081">
            <skipped message="known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed" type="crash">known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed
finding crash-n2401x2-f64-place-in-istride-1x2403-nome-165ba3
fftfuzz check n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,idist=6564,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="2.660">
            <skipped message="known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846" type="wrong">known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846
finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-5e15cc
fftfuzz check n=6561,batch=2,place=in,idist=6564,nomemalloc --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8192,pre=local" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.285">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8192-pre-local-382f5b
fftfuzz check n=8192,pre=local --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x8192,kind=c2r,idist=8193,tmp=user" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.132">
            <skipped message="known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values" type="stray-write">known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x4096x2,kind=c2r,prec=f64,tmp=user" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="6.093">
            <skipped message="known: wrong: 211 of 8192 values are NaN or infinite, 3885 of 8192 values are wrong, at (0, 0..4095, 1) of batch item 0: out[4273] is NaN, expected 0.42742500037745845; Oclgrind reports: Invalid write of size 16 at global memory in transpose_gcn, line 106: tileOut[ gInd ] = tmp;" type="wrong">known: wrong: 211 of 8192 values are NaN or infinite, 3885 of 8192 values are wrong, at (0, 0..4095, 1) of batch item 0: out[4273] is NaN, expected 0.42742500037745845; Oclgrind reports: Invalid write of size 16 at global memory in transpose_gcn, line 106: tileOut[ gInd ] = tmp;
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x4096x2,kind=c2r,prec=f64,tmp=user --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.225">
            <skipped message="known: wrong: 8 of 24 values are wrong, at (0..2, 1, 0..1) of batch item 0: out[114] is -1.1905291, expected 3.3009806" type="wrong">known: wrong: 8 of 24 values are wrong, at (0..2, 1, 0..1) of batch item 0: out[114] is -1.1905291, expected 3.3009806
finding wrong-n4x2x2-r2c-istride-1x100x8-ostride-1x50x-f7c73f
fftfuzz check n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x243000,prec=f64,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="skipped: too large for a simulator">skipped: too large for a simulator</skipped>
        </testcase>
        <testcase name="n=6912,place=in,post=local,nomemalloc" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.068">
            <skipped message="known: build-failure: too few arguments to function call, expected 5, have 4; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)" type="build-failure">known: build-failure: too few arguments to function call, expected 5, have 4; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)
finding build-failure-n6912-place-in-post-local-nomemalloc-12098a
fftfuzz check n=6912,place=in,post=local,nomemalloc --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c,place=in" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.255">
            <skipped message="known: undefined-behaviour: Read-write data race at global memory in fft_fwd, line 61: (*R0).x = bufIn[inOffset + ( 0 + me*1 + 0 + 0 )*1];" type="undefined-behaviour">known: undefined-behaviour: Read-write data race at global memory in fft_fwd, line 61: (*R0).x = bufIn[inOffset + ( 0 + me*1 + 0 + 0 )*1];
finding undefined-behaviour-n4-r2c-place-in-55f3cb
fftfuzz check n=4,kind=r2c,place=in --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64,usage=rebake" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.122">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-1c0a84
fftfuzz check n=64,usage=rebake --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=rebake" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.315">
            <skipped message="known: wrong: 198 of 264 values are wrong, at (0..32) of batch item 1..3: out[77] is 2.4953548e27, expected -2.7757404; in transform 2, n=33,batch=4; Oclgrind reports: Invalid write of size 8 at global memory in fft_fwd, line 130: bufOut[outOffset + ( 1*me + 0 + 0 )*11] = (*R0);" type="wrong">known: wrong: 198 of 264 values are wrong, at (0..32) of batch item 1..3: out[77] is 2.4953548e27, expected -2.7757404; in transform 2, n=33,batch=4; Oclgrind reports: Invalid write of size 8 at global memory in fft_fwd, line 130: bufOut[outOffset + ( 1*me + 0 + 0 )*11] = (*R0);
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=33,usage=rebake --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3x8,kind=c2r,place=in,usage=rebake,vary=stride" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.368">
            <skipped message="known: wrong: 12 of 24 values are NaN or infinite, 12 of 24 values are wrong, at (0..2, 0..7) of batch item 0: data[0] is NaN, expected 0.7666216; in transform 2, n=3x8,kind=c2r,place=in,istride=2x4,ostride=2x8; Oclgrind reports: Invalid read of size 8 at global memory in fft_back, line 211: (*R2) = bufIn[inOffset + ( 0 + me*1 + 0 + 4 )*4];" type="wrong">known: wrong: 12 of 24 values are NaN or infinite, 12 of 24 values are wrong, at (0..2, 0..7) of batch item 0: data[0] is NaN, expected 0.7666216; in transform 2, n=3x8,kind=c2r,place=in,istride=2x4,ostride=2x8; Oclgrind reports: Invalid read of size 8 at global memory in fft_back, line 211: (*R2) = bufIn[inOffset + ( 0 + me*1 + 0 + 4 )*4];
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=3x8,kind=c2r,place=in,usage=rebake,vary=stride --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,pre=mul,post=local,usage=rebake" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.933">
            <skipped message="known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed
finding crash-n64x64-pre-mul-post-local-usage-rebake-13f024
fftfuzz check n=64x64,pre=mul,post=local,usage=rebake --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,pre=mul,usage=copy" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.104">
            <skipped message="known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314" type="wrong">known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314
finding wrong-n1-pre-mul-usage-copy-e51b2c
fftfuzz check n=1,pre=mul,usage=copy --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2,usage=threads" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.000">
            <skipped message="unsupported: the driver itself fails when threads build and run kernels at once, with no FFT library">unsupported: the driver itself fails when threads build and run kernels at once, with no FFT library</skipped>
        </testcase>
        <testcase name="n=4,usage=churn" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="1.208">
            <skipped message="known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 608 bytes per plan" type="leak">known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 608 bytes per plan
finding leak-n4-usage-churn-2d7dcc
fftfuzz check n=4,usage=churn --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=locale" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.167">
            <skipped message="known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-usage-locale-a2ba67
fftfuzz check n=33,usage=locale --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,prec=f64,usage=locale" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.217">
            <skipped message="known: build-failure: excess elements in vector initializer; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: excess elements in vector initializer; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-f64-usage-locale-0967f7
fftfuzz check n=33,prec=f64,usage=locale --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.056">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-a7befb
fftfuzz check n=4096,persona=nvidia-gtx-280 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,persona=amd-hd-5450" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.319">
            <skipped message="known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items" type="api-error">known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items
finding api-error-n64x64-persona-amd-hd-5450-343cfb
fftfuzz check n=64x64,persona=amd-hd-5450 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=16x16,kind=r2c,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.171">
            <skipped message="known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384" type="api-error">known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384
finding api-error-n16x16-r2c-persona-nvidia-gtx-280-d21e68
fftfuzz check n=16x16,kind=r2c,persona=nvidia-gtx-280 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=13,persona=amd-hd-5450" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.088">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed
finding crash-n13-persona-amd-hd-5450-e37e54
fftfuzz check n=13,persona=amd-hd-5450 --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,persona=opencl-minimum" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.090">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed
finding crash-n1-persona-opencl-minimum-9d933d
fftfuzz check n=1,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,kind=r2c,prec=f64,batch=2,idist=4097,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.709"/>
        <testcase name="n=1024,persona=opencl-minimum" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.053">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-a7befb
fftfuzz check n=1024,persona=opencl-minimum --device &apos;Oclgrind 21.10&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x2048,prec=f64,place=in,istride=1x3,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on Oclgrind 21.10: Oclgrind Simulator" time="0.698"/>
        <testcase name="shipped:exchange-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.064"/>
        <testcase name="shipped:exchange-large.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.059"/>
        <testcase name="shipped:exchange-offset-1.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.102"/>
        <testcase name="shipped:exchange-offset-3-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.076"/>
        <testcase name="shipped:exchange-small.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.062"/>
        <testcase name="shipped:exchange.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.085"/>
        <testcase name="shipped:transpose-global-interleaved-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.124"/>
        <testcase name="shipped:transpose-global-interleaved-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.159"/>
        <testcase name="shipped:transpose-global-planar-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.171"/>
        <testcase name="shipped:transpose-global-planar-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.260"/>
        <testcase name="shipped:transpose-global-real-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.120"/>
        <testcase name="shipped:transpose-global-real-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.118"/>
        <testcase name="shipped:transpose-local-interleaved-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.097"/>
        <testcase name="shipped:transpose-local-interleaved-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.120"/>
        <testcase name="shipped:transpose-local-planar-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.262"/>
        <testcase name="shipped:transpose-local-planar-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.152"/>
        <testcase name="shipped:transpose-local-real-f32.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.112"/>
        <testcase name="shipped:transpose-local-real-f64.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.120"/>
        <testcase name="shipped:miscompiles/branch-after-barrier.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.016"/>
        <testcase name="shipped:miscompiles/constant-3-vectors.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.020"/>
        <testcase name="shipped:miscompiles/constant-address.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.095"/>
        <testcase name="shipped:miscompiles/group-of-one.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.014"/>
        <testcase name="shipped:miscompiles/late-load.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.015"/>
        <testcase name="shipped:miscompiles/loop-with-barriers.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.028"/>
        <testcase name="shipped:miscompiles/narrow-group.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.019"/>
        <testcase name="shipped:miscompiles/negated-value.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.039"/>
        <testcase name="shipped:miscompiles/noinline-call.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.038"/>
        <testcase name="shipped:miscompiles/pointer-array.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.036"/>
        <testcase name="shipped:miscompiles/private-aliases.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.027"/>
        <testcase name="shipped:miscompiles/private-pointer.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.033"/>
        <testcase name="shipped:miscompiles/saturated-vector.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.025"/>
        <testcase name="shipped:miscompiles/shuffle-mask.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.018"/>
        <testcase name="shipped:miscompiles/switch-barrier.toml" classname="none on Oclgrind 21.10: Oclgrind Simulator" time="0.033"/>
    </testsuite>
    <testsuite name="PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" tests="127" skipped="32" errors="0" failures="0">
        <testcase name="n=1" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.020"/>
        <testcase name="n=64" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.084"/>
        <testcase name="n=27,dir=inv,batch=5,data=impulse" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.999"/>
        <testcase name="n=25,prec=f64,place=in,data=tone" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.675"/>
        <testcase name="n=49,in=planar,data=ramp" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.160"/>
        <testcase name="n=11,out=planar,scale=0.5,data=constant" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.643"/>
        <testcase name="n=13,place=in,in=planar,data=wide" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.785"/>
        <testcase name="n=16,batch=2048,in=planar,out=planar" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.862"/>
        <testcase name="n=6,batch=3,istride=3,ostride=2,idist=1,odist=15" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.510"/>
        <testcase name="n=6,batch=3,ostride=3,idist=7,odist=1" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.376"/>
        <testcase name="n=3x5,istride=5x1,ostride=1x4" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.983"/>
        <testcase name="n=3x5,prec=f64,istride=1x4,ostride=5x1" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.766"/>
        <testcase name="n=2x3x4,dir=inv,istride=2x4x12" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.999"/>
        <testcase name="n=33,tmp=user" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.090"/>
        <testcase name="n=6,kind=r2c,batch=3,place=in" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.431"/>
        <testcase name="n=9,kind=c2r,batch=2,in=planar" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.959"/>
        <testcase name="n=33,kind=r2c,out=planar" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.389"/>
        <testcase name="n=33,kind=c2r,place=in" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.816"/>
        <testcase name="n=4x6,kind=r2c,prec=f64" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.999"/>
        <testcase name="n=4x3x2,kind=c2r" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="2.096"/>
        <testcase name="n=5000,out=planar" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="4.850"/>
        <testcase name="n=64x32,transposed" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="3.612"/>
        <testcase name="n=64x64,place=in" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="2.395"/>
        <testcase name="n=6561,place=in,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="6.728"/>
        <testcase name="n=8192,place=in,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="5.720"/>
        <testcase name="n=10,pre=scalar,post=struct" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.712"/>
        <testcase name="n=5,prec=f64,in=planar,out=planar,pre=struct,post=scalar" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.532"/>
        <testcase name="n=6,kind=r2c,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.492"/>
        <testcase name="n=6,kind=c2r,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.591"/>
        <testcase name="n=2,batch=64,pre=local,post=local" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.650"/>
        <testcase name="n=8,batch=2,idist=4" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.574"/>
        <testcase name="n=4,usage=two-buffers" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.381"/>
        <testcase name="n=4,usage=rebake,vary=scale" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.165">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-1c0a84
fftfuzz check n=4,usage=rebake,vary=scale --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,batch=2,usage=copy" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.061"/>
        <testcase name="n=4,usage=neighbours,vary=batch" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.078"/>
        <testcase name="n=4,usage=neighbours,vary=stride" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.098"/>
        <testcase name="n=4,usage=contexts" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.112"/>
        <testcase name="n=4,usage=sub-buffer" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.090"/>
        <testcase name="n=4,usage=locale" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.084"/>
        <testcase name="n=16,persona=intel-hd-4400" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.276"/>
        <testcase name="n=16,prec=f64,persona=mali-t628" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.265"/>
        <testcase name="n=35,dir=inv" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="2.290"/>
        <testcase name="n=91" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.960"/>
        <testcase name="n=143,dir=inv" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.978"/>
        <testcase name="n=16,prec=f64,dir=inv,place=in" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.662"/>
        <testcase name="n=16,kind=c2r,prec=f64" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.596"/>
        <testcase name="n=4096,kind=c2r" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="3.161"/>
        <testcase name="n=4096,kind=r2c" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="3.670"/>
        <testcase name="n=70,kind=c2r,prec=f64" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="7.769"/>
        <testcase name="n=4,kind=r2c,prec=f64" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.377"/>
        <testcase name="n=131072x2" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="5.182"/>
        <testcase name="n=2x4" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.806"/>
        <testcase name="n=8x8" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.007"/>
        <testcase name="n=15x15" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="2.731"/>
        <testcase name="n=128x128" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="4.822"/>
        <testcase name="n=8192" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="4.916"/>
        <testcase name="n=1048576" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="11.239"/>
        <testcase name="n=25x25x25" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="4.515"/>
        <testcase name="n=200x200,place=in" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="9.376"/>
        <testcase name="n=1000" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="5.200"/>
        <testcase name="n=4,kind=r2c" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.854"/>
        <testcase name="n=1014,kind=r2c" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="4.124"/>
        <testcase name="n=8" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.193"/>
        <testcase name="n=64x32,post=mul,transposed" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.179">
            <skipped message="known: wrong: 4094 of 4096 values are the result without a callback, at (0..63, 0..31) of batch item 0: out[2976] is 90.45151, expected 134.97061" type="wrong">known: wrong: 4094 of 4096 values are the result without a callback, at (0..63, 0..31) of batch item 0: out[2976] is 90.45151, expected 134.97061
finding wrong-n64x32-post-mul-transposed-c239d7
fftfuzz check n=64x32,post=mul,transposed --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=131072,ostride=2" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.110">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed
finding crash-n131072-ostride-2-3a967e
fftfuzz check n=131072,ostride=2 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,kind=r2c,post=local" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.341">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n1-r2c-post-local-9fc007
fftfuzz check n=1,kind=r2c,post=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,post=mul,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.339">
            <skipped message="known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855" type="wrong">known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855
finding wrong-n6561-batch-2-place-in-post-mul-nomemall-ff87b5
fftfuzz check n=6561,batch=2,place=in,post=mul,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3072,prec=f64,place=in,idist=3075,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.336">
            <skipped message="known: wrong: 6016 of 6144 values are NaN or infinite, 128 of 6144 values are wrong, at (0..3071) of batch item 0: data[0] is NaN, expected -7.582568600079248" type="wrong">known: wrong: 6016 of 6144 values are NaN or infinite, 128 of 6144 values are wrong, at (0..3071) of batch item 0: data[0] is NaN, expected -7.582568600079248
finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-5e15cc
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,idist=6564,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.387">
            <skipped message="known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846" type="wrong">known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846
finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-5e15cc
fftfuzz check n=6561,batch=2,place=in,idist=6564,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.175">
            <skipped message="known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed" type="crash">known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed
finding crash-n2401x2-f64-place-in-istride-1x2403-nome-165ba3
fftfuzz check n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8192,pre=local" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.647">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8192-pre-local-382f5b
fftfuzz check n=8192,pre=local --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x8192,kind=c2r,idist=8193,tmp=user" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.324">
            <skipped message="known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values" type="stray-write">known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x4096x2,kind=c2r,prec=f64,tmp=user" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.527">
            <skipped message="known: crash: SIGABRT while running; last output: corrupted size vs. prev_size" type="crash">known: crash: SIGABRT while running; last output: corrupted size vs. prev_size
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x4096x2,kind=c2r,prec=f64,tmp=user --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.489">
            <skipped message="known: wrong: 8 of 24 values are wrong, at (0..2, 1, 0..1) of batch item 0: out[114] is -1.1905291, expected 3.3009806" type="wrong">known: wrong: 8 of 24 values are wrong, at (0..2, 1, 0..1) of batch item 0: out[114] is -1.1905291, expected 3.3009806
finding wrong-n4x2x2-r2c-istride-1x100x8-ostride-1x50x-f7c73f
fftfuzz check n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x243000,prec=f64,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.299">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed
finding crash-n2x243000-f64-nomemalloc-3416a4
fftfuzz check n=2x243000,prec=f64,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6912,place=in,post=local,nomemalloc" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.241">
            <skipped message="known: build-failure: too few arguments to function call, expected 5, have 4; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)" type="build-failure">known: build-failure: too few arguments to function call, expected 5, have 4; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)
finding build-failure-n6912-place-in-post-local-nomemalloc-12098a
fftfuzz check n=6912,place=in,post=local,nomemalloc --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c,place=in" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.997"/>
        <testcase name="n=64,usage=rebake" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.085">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-1c0a84
fftfuzz check n=64,usage=rebake --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=rebake" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.125">
            <skipped message="known: crash: SIGSEGV while running" type="crash">known: crash: SIGSEGV while running
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=33,usage=rebake --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3x8,kind=c2r,place=in,usage=rebake,vary=stride" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.215">
            <skipped message="known: wrong: 12 of 24 values are NaN or infinite, 12 of 24 values are wrong, at (0..2, 0..7) of batch item 0: data[0] is NaN, expected 0.7666216; in transform 2, n=3x8,kind=c2r,place=in,istride=2x4,ostride=2x8" type="wrong">known: wrong: 12 of 24 values are NaN or infinite, 12 of 24 values are wrong, at (0..2, 0..7) of batch item 0: data[0] is NaN, expected 0.7666216; in transform 2, n=3x8,kind=c2r,place=in,istride=2x4,ostride=2x8
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=3x8,kind=c2r,place=in,usage=rebake,vary=stride --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,pre=mul,post=local,usage=rebake" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.405">
            <skipped message="known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed
finding crash-n64x64-pre-mul-post-local-usage-rebake-13f024
fftfuzz check n=64x64,pre=mul,post=local,usage=rebake --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,pre=mul,usage=copy" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.176">
            <skipped message="known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314" type="wrong">known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314
finding wrong-n1-pre-mul-usage-copy-e51b2c
fftfuzz check n=1,pre=mul,usage=copy --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2,usage=threads" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.350">
            <skipped message="known: crash: SIGABRT while planning; repo.cpp:217: Assertion `NULL == p&apos; failed; failed 5 of 5 runs" type="crash">known: crash: SIGABRT while planning; repo.cpp:217: Assertion `NULL == p&apos; failed; failed 5 of 5 runs
finding crash-n2-usage-threads-4ffa0a
fftfuzz check n=2,usage=threads --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,usage=churn" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="2.021">
            <skipped message="known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 608 bytes per plan" type="leak">known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 608 bytes per plan
finding leak-n4-usage-churn-2d7dcc
fftfuzz check n=4,usage=churn --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=locale" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.484">
            <skipped message="known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-usage-locale-a2ba67
fftfuzz check n=33,usage=locale --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,prec=f64,usage=locale" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.551">
            <skipped message="known: build-failure: excess elements in vector initializer; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: excess elements in vector initializer; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-f64-usage-locale-0967f7
fftfuzz check n=33,prec=f64,usage=locale --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.112">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-a7befb
fftfuzz check n=4096,persona=nvidia-gtx-280 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,persona=amd-hd-5450" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.186">
            <skipped message="known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items" type="api-error">known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items
finding api-error-n64x64-persona-amd-hd-5450-343cfb
fftfuzz check n=64x64,persona=amd-hd-5450 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=16x16,kind=r2c,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.246">
            <skipped message="known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384" type="api-error">known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384
finding api-error-n16x16-r2c-persona-nvidia-gtx-280-d21e68
fftfuzz check n=16x16,kind=r2c,persona=nvidia-gtx-280 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=13,persona=amd-hd-5450" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.054">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed
finding crash-n13-persona-amd-hd-5450-e37e54
fftfuzz check n=13,persona=amd-hd-5450 --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,persona=opencl-minimum" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.071">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed
finding crash-n1-persona-opencl-minimum-9d933d
fftfuzz check n=1,persona=opencl-minimum --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,kind=r2c,prec=f64,batch=2,idist=4097,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="2.181"/>
        <testcase name="n=1024,persona=opencl-minimum" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.055">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-a7befb
fftfuzz check n=1024,persona=opencl-minimum --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x2048,prec=f64,place=in,istride=1x3,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="2.035"/>
        <testcase name="shipped:exchange-f64.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.470"/>
        <testcase name="shipped:exchange-large.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.394"/>
        <testcase name="shipped:exchange-offset-1.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.327"/>
        <testcase name="shipped:exchange-offset-3-f64.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.403"/>
        <testcase name="shipped:exchange-small.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.280"/>
        <testcase name="shipped:exchange.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.348"/>
        <testcase name="shipped:transpose-global-interleaved-f32.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.679"/>
        <testcase name="shipped:transpose-global-interleaved-f64.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.521"/>
        <testcase name="shipped:transpose-global-planar-f32.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.029"/>
        <testcase name="shipped:transpose-global-real-f32.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.504"/>
        <testcase name="shipped:transpose-global-planar-f64.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.888"/>
        <testcase name="shipped:transpose-global-real-f64.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.445"/>
        <testcase name="shipped:transpose-local-interleaved-f32.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.273"/>
        <testcase name="shipped:transpose-local-interleaved-f64.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.242"/>
        <testcase name="shipped:transpose-local-planar-f32.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.232"/>
        <testcase name="shipped:transpose-local-planar-f64.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.302"/>
        <testcase name="shipped:transpose-local-real-f32.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.251"/>
        <testcase name="shipped:transpose-local-real-f64.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.197"/>
        <testcase name="shipped:miscompiles/branch-after-barrier.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.139">
            <skipped message="known: wrong: 1 of 2 values are unchanged: out[0] is 0, expected 1" type="wrong">known: wrong: 1 of 2 values are unchanged: out[0] is 0, expected 1
finding wrong-branch-after-barrier-c15483
fftfuzz check shipped:miscompiles/branch-after-barrier.toml --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/constant-3-vectors.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.294"/>
        <testcase name="shipped:miscompiles/constant-address.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.196"/>
        <testcase name="shipped:miscompiles/group-of-one.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.188"/>
        <testcase name="shipped:miscompiles/late-load.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.177"/>
        <testcase name="shipped:miscompiles/loop-with-barriers.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.248"/>
        <testcase name="shipped:miscompiles/narrow-group.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.129">
            <skipped message="known: wrong: 1 of 4 values are replaced by 2: out[0] is 2, expected 1" type="wrong">known: wrong: 1 of 4 values are replaced by 2: out[0] is 2, expected 1
finding wrong-narrow-group-68109c
fftfuzz check shipped:miscompiles/narrow-group.toml --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/negated-value.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.907"/>
        <testcase name="shipped:miscompiles/noinline-call.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.232"/>
        <testcase name="shipped:miscompiles/pointer-array.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.088">
            <skipped message="known: crash: SIGSEGV while running" type="crash">known: crash: SIGSEGV while running
finding crash-pointer-array-1c1fc4
fftfuzz check shipped:miscompiles/pointer-array.toml --device &apos;PoCL 3.1+debian&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/private-aliases.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.883"/>
        <testcase name="shipped:miscompiles/saturated-vector.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.251"/>
        <testcase name="shipped:miscompiles/private-pointer.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="1.261"/>
        <testcase name="shipped:miscompiles/shuffle-mask.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.249"/>
        <testcase name="shipped:miscompiles/switch-barrier.toml" classname="none on PoCL 3.1+debian: pthread-skylake-avx512-AMD EPYC" time="0.236"/>
    </testsuite>
    <testsuite name="PoCL 7.1: cpu-skylake-avx512-AMD EPYC" tests="127" skipped="44" errors="0" failures="0">
        <testcase name="n=1" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="2.683"/>
        <testcase name="n=27,dir=inv,batch=5,data=impulse" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.565"/>
        <testcase name="n=64" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="2.728"/>
        <testcase name="n=25,prec=f64,place=in,data=tone" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.342"/>
        <testcase name="n=49,in=planar,data=ramp" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.641"/>
        <testcase name="n=11,out=planar,scale=0.5,data=constant" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.447"/>
        <testcase name="n=13,place=in,in=planar,data=wide" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.408"/>
        <testcase name="n=16,batch=2048,in=planar,out=planar" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.449"/>
        <testcase name="n=6,batch=3,istride=3,ostride=2,idist=1,odist=15" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.321"/>
        <testcase name="n=6,batch=3,ostride=3,idist=7,odist=1" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.244"/>
        <testcase name="n=3x5,istride=5x1,ostride=1x4" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.642"/>
        <testcase name="n=3x5,prec=f64,istride=1x4,ostride=5x1" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.503"/>
        <testcase name="n=2x3x4,dir=inv,istride=2x4x12" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.960"/>
        <testcase name="n=33,tmp=user" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.631"/>
        <testcase name="n=6,kind=r2c,batch=3,place=in" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.280"/>
        <testcase name="n=9,kind=c2r,batch=2,in=planar" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.471"/>
        <testcase name="n=33,kind=r2c,out=planar" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.602"/>
        <testcase name="n=33,kind=c2r,place=in" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.652"/>
        <testcase name="n=4x6,kind=r2c,prec=f64" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.271">
            <skipped message="known: wrong: 22 of 36 values are wrong, at (1..2, 0..5) of batch item 0: out[10] is -1.442184621990675, expected 2.730437785781115" type="wrong">known: wrong: 22 of 36 values are wrong, at (1..2, 0..5) of batch item 0: out[10] is -1.442184621990675, expected 2.730437785781115
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4x6,kind=r2c,prec=f64 --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4x3x2,kind=c2r" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="1.278"/>
        <testcase name="n=5000,out=planar" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="3.092"/>
        <testcase name="n=64x32,transposed" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="1.947"/>
        <testcase name="n=64x64,place=in" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="1.838"/>
        <testcase name="n=6561,place=in,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="5.373"/>
        <testcase name="n=8192,place=in,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="2.535"/>
        <testcase name="n=10,pre=scalar,post=struct" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.380"/>
        <testcase name="n=5,prec=f64,in=planar,out=planar,pre=struct,post=scalar" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.385"/>
        <testcase name="n=6,kind=r2c,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.388"/>
        <testcase name="n=6,kind=c2r,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.287"/>
        <testcase name="n=2,batch=64,pre=local,post=local" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.246"/>
        <testcase name="n=8,batch=2,idist=4" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.308"/>
        <testcase name="n=4,usage=two-buffers" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="2.004"/>
        <testcase name="n=4,batch=2,usage=copy" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.050"/>
        <testcase name="n=4,usage=rebake,vary=scale" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.131">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-1c0a84
fftfuzz check n=4,usage=rebake,vary=scale --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,usage=neighbours,vary=batch" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.051"/>
        <testcase name="n=4,usage=contexts" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.079"/>
        <testcase name="n=4,usage=neighbours,vary=stride" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="1.448"/>
        <testcase name="n=4,usage=sub-buffer" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.083"/>
        <testcase name="n=4,usage=locale" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.085"/>
        <testcase name="n=16,persona=intel-hd-4400" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.158"/>
        <testcase name="n=16,prec=f64,persona=mali-t628" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.181"/>
        <testcase name="n=35,dir=inv" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="1.165"/>
        <testcase name="n=91" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.530"/>
        <testcase name="n=143,dir=inv" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.776"/>
        <testcase name="n=16,prec=f64,dir=inv,place=in" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.326"/>
        <testcase name="n=16,kind=c2r,prec=f64" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.080">
            <skipped message="known: wrong: 16 of 16 values are wrong, at (0..15) of batch item 0: out[8] is 0.08916849818393313, expected -0.022170739034990117" type="wrong">known: wrong: 16 of 16 values are wrong, at (0..15) of batch item 0: out[8] is 0.08916849818393313, expected -0.022170739034990117
finding wrong-n4-r2c-4bce9f
fftfuzz check n=16,kind=c2r,prec=f64 --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,kind=c2r" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.091">
            <skipped message="known: wrong: 4096 of 4096 values are wrong, at (0..4095) of batch item 0: out[4062] is 0.106936015, expected -0.7413495" type="wrong">known: wrong: 4096 of 4096 values are wrong, at (0..4095) of batch item 0: out[4062] is 0.106936015, expected -0.7413495
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4096,kind=c2r --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,kind=r2c" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.183">
            <skipped message="known: wrong: 2048 of 4098 values are all the same number, -9.53674e-7, at (1..2048) of batch item 0: out[828] is -9.536743e-7, expected 92.31583" type="wrong">known: wrong: 2048 of 4098 values are all the same number, -9.53674e-7, at (1..2048) of batch item 0: out[828] is -9.536743e-7, expected 92.31583
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4096,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=70,kind=c2r,prec=f64" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.163">
            <skipped message="known: wrong: 70 of 70 values are off by 0.029637, at (0..69) of batch item 0: out[1] is -0.9174954723591761, expected -0.9471324568148046" type="wrong">known: wrong: 70 of 70 values are off by 0.029637, at (0..69) of batch item 0: out[1] is -0.9174954723591761, expected -0.9471324568148046
finding wrong-n4-r2c-4bce9f
fftfuzz check n=70,kind=c2r,prec=f64 --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c,prec=f64" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.107">
            <skipped message="known: wrong: 2 of 6 values are replaced by 0, at (1..2) of batch item 0: out[4] is 0.0, expected 1.578711724457149" type="wrong">known: wrong: 2 of 6 values are replaced by 0, at (1..2) of batch item 0: out[4] is 0.0, expected 1.578711724457149
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4,kind=r2c,prec=f64 --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x4" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="2.191"/>
        <testcase name="n=131072x2" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.429">
            <skipped message="known: wrong: 524279 of 524288 values are wrong, at (0..131071, 0..1) of batch item 0: out[369685] is 5846.171, expected 43.387405" type="wrong">known: wrong: 524279 of 524288 values are wrong, at (0..131071, 0..1) of batch item 0: out[369685] is 5846.171, expected 43.387405
finding wrong-n4-r2c-4bce9f
fftfuzz check n=131072x2 --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8x8" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.618"/>
        <testcase name="n=15x15" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="1.360"/>
        <testcase name="n=128x128" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="2.279"/>
        <testcase name="n=8192" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="1.319"/>
        <testcase name="n=25x25x25" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="4.689"/>
        <testcase name="n=1048576" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.952">
            <skipped message="known: wrong: 2097141 of 2097152 values are wrong, at (0..1048575) of batch item 0: out[462275] is 32342.994, expected 728.4168" type="wrong">known: wrong: 2097141 of 2097152 values are wrong, at (0..1048575) of batch item 0: out[462275] is 32342.994, expected 728.4168
finding wrong-n4-r2c-4bce9f
fftfuzz check n=1048576 --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=200x200,place=in" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="3.439"/>
        <testcase name="n=1000" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.185">
            <skipped message="known: wrong: 1998 of 2000 values are wrong, at (0..999) of batch item 0: out[1823] is 166.84479, expected 13.998978" type="wrong">known: wrong: 1998 of 2000 values are wrong, at (0..999) of batch item 0: out[1823] is 166.84479, expected 13.998978
finding wrong-n4-r2c-4bce9f
fftfuzz check n=1000 --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.158">
            <skipped message="known: wrong: 2 of 6 values are replaced by 0, at (1..2) of batch item 0: out[4] is 0.0, expected 1.5787117" type="wrong">known: wrong: 2 of 6 values are replaced by 0, at (1..2) of batch item 0: out[4] is 0.0, expected 1.5787117
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4,kind=r2c --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1014,kind=r2c" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="4.143"/>
        <testcase name="n=8" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.635"/>
        <testcase name="n=64x32,post=mul,transposed" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.208">
            <skipped message="known: wrong: 4094 of 4096 values are the result without a callback, at (0..63, 0..31) of batch item 0: out[2976] is 90.45151, expected 134.97061" type="wrong">known: wrong: 4094 of 4096 values are the result without a callback, at (0..63, 0..31) of batch item 0: out[2976] is 90.45151, expected 134.97061
finding wrong-n64x32-post-mul-transposed-c239d7
fftfuzz check n=64x32,post=mul,transposed --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=131072,ostride=2" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.119">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed
finding crash-n131072-ostride-2-3a967e
fftfuzz check n=131072,ostride=2 --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,kind=r2c,post=local" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.321">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n1-r2c-post-local-9fc007
fftfuzz check n=1,kind=r2c,post=local --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,post=mul,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.260">
            <skipped message="known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855" type="wrong">known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855
finding wrong-n6561-batch-2-place-in-post-mul-nomemall-ff87b5
fftfuzz check n=6561,batch=2,place=in,post=mul,nomemalloc --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3072,prec=f64,place=in,idist=3075,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.289">
            <skipped message="known: wrong: 6016 of 6144 values are NaN or infinite, 128 of 6144 values are wrong, at (0..3071) of batch item 0: data[0] is NaN, expected -7.582568600079248" type="wrong">known: wrong: 6016 of 6144 values are NaN or infinite, 128 of 6144 values are wrong, at (0..3071) of batch item 0: data[0] is NaN, expected -7.582568600079248
finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-5e15cc
fftfuzz check n=3072,prec=f64,place=in,idist=3075,nomemalloc --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,idist=6564,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.447">
            <skipped message="known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846" type="wrong">known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846
finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-5e15cc
fftfuzz check n=6561,batch=2,place=in,idist=6564,nomemalloc --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.092">
            <skipped message="known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed" type="crash">known: crash: SIGABRT while planning; action.transpose.cpp:613: Assertion `btmp&apos; failed
finding crash-n2401x2-f64-place-in-istride-1x2403-nome-165ba3
fftfuzz check n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=8192,pre=local" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.471">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8192-pre-local-382f5b
fftfuzz check n=8192,pre=local --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x8192,kind=c2r,idist=8193,tmp=user" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.416">
            <skipped message="known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values" type="stray-write">known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x4096x2,kind=c2r,prec=f64,tmp=user" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.614">
            <skipped message="known: crash: SIGSEGV while running" type="crash">known: crash: SIGSEGV while running
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x4096x2,kind=c2r,prec=f64,tmp=user --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.367">
            <skipped message="known: wrong: 14 of 24 values are wrong, at (0..2, 0..1, 0..1) of batch item 0: out[115] is 2.899355, expected -0.71822464" type="wrong">known: wrong: 14 of 24 values are wrong, at (0..2, 0..1, 0..1) of batch item 0: out[115] is 2.899355, expected -0.71822464
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6 --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x243000,prec=f64,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.262">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:2054: Assertion `fftPlan-&gt;large1D == 0&apos; failed
finding crash-n2x243000-f64-nomemalloc-3416a4
fftfuzz check n=2x243000,prec=f64,nomemalloc --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6912,place=in,post=local,nomemalloc" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="1.076">
            <skipped message="known: build-failure: too few arguments to function call, expected 5, have 4; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)" type="build-failure">known: build-failure: too few arguments to function call, expected 5, have 4; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)
finding build-failure-n6912-place-in-post-local-nomemalloc-12098a
fftfuzz check n=6912,place=in,post=local,nomemalloc --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64,usage=rebake" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.077">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-1c0a84
fftfuzz check n=64,usage=rebake --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c,place=in" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.128">
            <skipped message="known: wrong: 2 of 6 values are replaced by 0, at (1..2) of batch item 0: data[4] is 0.0, expected 1.5787117" type="wrong">known: wrong: 2 of 6 values are replaced by 0, at (1..2) of batch item 0: data[4] is 0.0, expected 1.5787117
finding wrong-n4-r2c-4bce9f
fftfuzz check n=4,kind=r2c,place=in --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=rebake" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.122">
            <skipped message="known: crash: SIGSEGV while running" type="crash">known: crash: SIGSEGV while running
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=33,usage=rebake --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3x8,kind=c2r,place=in,usage=rebake,vary=stride" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.489">
            <skipped message="known: crash: SIGSEGV while running" type="crash">known: crash: SIGSEGV while running
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=3x8,kind=c2r,place=in,usage=rebake,vary=stride --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,pre=mul,post=local,usage=rebake" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.364">
            <skipped message="known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed
finding crash-n64x64-pre-mul-post-local-usage-rebake-13f024
fftfuzz check n=64x64,pre=mul,post=local,usage=rebake --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,pre=mul,usage=copy" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.102">
            <skipped message="known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314" type="wrong">known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314
finding wrong-n1-pre-mul-usage-copy-e51b2c
fftfuzz check n=1,pre=mul,usage=copy --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2,usage=threads" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.518">
            <skipped message="known: crash: SIGABRT while planning; repo.cpp:217: Assertion `NULL == p&apos; failed; failed 5 of 5 runs" type="crash">known: crash: SIGABRT while planning; repo.cpp:217: Assertion `NULL == p&apos; failed; failed 5 of 5 runs
finding crash-n2-usage-threads-4ffa0a
fftfuzz check n=2,usage=threads --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,usage=churn" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.929">
            <skipped message="known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 608 bytes per plan" type="leak">known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 608 bytes per plan
finding leak-n4-usage-churn-2d7dcc
fftfuzz check n=4,usage=churn --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=locale" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.442">
            <skipped message="known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-usage-locale-a2ba67
fftfuzz check n=33,usage=locale --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.049">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-a7befb
fftfuzz check n=4096,persona=nvidia-gtx-280 --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,prec=f64,usage=locale" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.510">
            <skipped message="known: build-failure: excess elements in vector initializer; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: excess elements in vector initializer; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-f64-usage-locale-0967f7
fftfuzz check n=33,prec=f64,usage=locale --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,persona=amd-hd-5450" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.207">
            <skipped message="known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items" type="api-error">known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items
finding api-error-n64x64-persona-amd-hd-5450-343cfb
fftfuzz check n=64x64,persona=amd-hd-5450 --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=13,persona=amd-hd-5450" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.067">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed
finding crash-n13-persona-amd-hd-5450-e37e54
fftfuzz check n=13,persona=amd-hd-5450 --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=16x16,kind=r2c,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.401">
            <skipped message="known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384" type="api-error">known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384
finding api-error-n16x16-r2c-persona-nvidia-gtx-280-d21e68
fftfuzz check n=16x16,kind=r2c,persona=nvidia-gtx-280 --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,persona=opencl-minimum" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.087">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed
finding crash-n1-persona-opencl-minimum-9d933d
fftfuzz check n=1,persona=opencl-minimum --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1024,persona=opencl-minimum" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.046">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-a7befb
fftfuzz check n=1024,persona=opencl-minimum --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,kind=r2c,prec=f64,batch=2,idist=4097,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="2.570"/>
        <testcase name="n=2x2048,prec=f64,place=in,istride=1x3,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.897"/>
        <testcase name="shipped:exchange-f64.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.241"/>
        <testcase name="shipped:exchange-large.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.267"/>
        <testcase name="shipped:exchange-offset-1.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.359"/>
        <testcase name="shipped:exchange-offset-3-f64.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.244"/>
        <testcase name="shipped:exchange-small.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.185"/>
        <testcase name="shipped:exchange.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.218"/>
        <testcase name="shipped:transpose-global-interleaved-f32.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.279"/>
        <testcase name="shipped:transpose-global-interleaved-f64.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.340"/>
        <testcase name="shipped:transpose-global-planar-f32.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.322"/>
        <testcase name="shipped:transpose-global-planar-f64.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.314"/>
        <testcase name="shipped:transpose-global-real-f32.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.138"/>
        <testcase name="shipped:transpose-global-real-f64.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.135"/>
        <testcase name="shipped:transpose-local-interleaved-f32.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.089"/>
        <testcase name="shipped:transpose-local-interleaved-f64.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.068"/>
        <testcase name="shipped:transpose-local-planar-f32.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.081"/>
        <testcase name="shipped:transpose-local-planar-f64.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.076"/>
        <testcase name="shipped:transpose-local-real-f32.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.062"/>
        <testcase name="shipped:transpose-local-real-f64.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.069"/>
        <testcase name="shipped:miscompiles/branch-after-barrier.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.121">
            <skipped message="known: wrong: 1 of 2 values are unchanged: out[0] is 0, expected 1" type="wrong">known: wrong: 1 of 2 values are unchanged: out[0] is 0, expected 1
finding wrong-branch-after-barrier-c15483
fftfuzz check shipped:miscompiles/branch-after-barrier.toml --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/constant-3-vectors.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="1.757"/>
        <testcase name="shipped:miscompiles/constant-address.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="1.658"/>
        <testcase name="shipped:miscompiles/group-of-one.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.082">
            <skipped message="known: wrong: 2 of 2 values are replaced by 2: out[0] is 2, expected 1" type="wrong">known: wrong: 2 of 2 values are replaced by 2: out[0] is 2, expected 1
finding wrong-group-of-one-8e2e67
fftfuzz check shipped:miscompiles/group-of-one.toml --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/late-load.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.121">
            <skipped message="known: wrong: 1 of 2 values are unchanged: out[0] is 0.0, expected 1.0" type="wrong">known: wrong: 1 of 2 values are unchanged: out[0] is 0.0, expected 1.0
finding wrong-n4-r2c-4bce9f
fftfuzz check shipped:miscompiles/late-load.toml --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/loop-with-barriers.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="2.142"/>
        <testcase name="shipped:miscompiles/narrow-group.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="2.082"/>
        <testcase name="shipped:miscompiles/negated-value.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.153"/>
        <testcase name="shipped:miscompiles/noinline-call.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.158"/>
        <testcase name="shipped:miscompiles/pointer-array.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.328"/>
        <testcase name="shipped:miscompiles/private-aliases.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.242"/>
        <testcase name="shipped:miscompiles/private-pointer.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.179"/>
        <testcase name="shipped:miscompiles/saturated-vector.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.270"/>
        <testcase name="shipped:miscompiles/shuffle-mask.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.196"/>
        <testcase name="shipped:miscompiles/switch-barrier.toml" classname="none on PoCL 7.1: cpu-skylake-avx512-AMD EPYC" time="0.091">
            <skipped message="known: crash: SIGABRT while running; last output: Could not find a dominating alternative variable." type="crash">known: crash: SIGABRT while running; last output: Could not find a dominating alternative variable.
finding crash-switch-barrier-bc8b0c
fftfuzz check shipped:miscompiles/switch-barrier.toml --device &apos;PoCL 7.1&apos; --no-baseline</skipped>
        </testcase>
    </testsuite>
    <testsuite name="rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" tests="127" skipped="48" errors="0" failures="0">
        <testcase name="n=1" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.279"/>
        <testcase name="n=64" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.259"/>
        <testcase name="n=27,dir=inv,batch=5,data=impulse" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.221"/>
        <testcase name="n=25,prec=f64,place=in,data=tone" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=49,in=planar,data=ramp" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.385"/>
        <testcase name="n=11,out=planar,scale=0.5,data=constant" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.364"/>
        <testcase name="n=13,place=in,in=planar,data=wide" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.374"/>
        <testcase name="n=16,batch=2048,in=planar,out=planar" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.150"/>
        <testcase name="n=6,batch=3,istride=3,ostride=2,idist=1,odist=15" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.274"/>
        <testcase name="n=6,batch=3,ostride=3,idist=7,odist=1" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.111"/>
        <testcase name="n=3x5,istride=5x1,ostride=1x4" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.277"/>
        <testcase name="n=3x5,prec=f64,istride=1x4,ostride=5x1" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=2x3x4,dir=inv,istride=2x4x12" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.235"/>
        <testcase name="n=33,tmp=user" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.346"/>
        <testcase name="n=6,kind=r2c,batch=3,place=in" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.185"/>
        <testcase name="n=9,kind=c2r,batch=2,in=planar" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.313"/>
        <testcase name="n=33,kind=r2c,out=planar" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.602"/>
        <testcase name="n=33,kind=c2r,place=in" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.285"/>
        <testcase name="n=4x6,kind=r2c,prec=f64" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=4x3x2,kind=c2r" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.446"/>
        <testcase name="n=5000,out=planar" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="2.443"/>
        <testcase name="n=64x32,transposed" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.896"/>
        <testcase name="n=64x64,place=in" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.634"/>
        <testcase name="n=6561,place=in,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="2.698"/>
        <testcase name="n=8192,place=in,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.101"/>
        <testcase name="n=10,pre=scalar,post=struct" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.513"/>
        <testcase name="n=5,prec=f64,in=planar,out=planar,pre=struct,post=scalar" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=6,kind=r2c,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.104"/>
        <testcase name="n=6,kind=c2r,batch=2,pre=mul,post=mul" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.241"/>
        <testcase name="n=2,batch=64,pre=local,post=local" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.105"/>
        <testcase name="n=8,batch=2,idist=4" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.115"/>
        <testcase name="n=4,usage=two-buffers" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.513"/>
        <testcase name="n=4,usage=rebake,vary=scale" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.237">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-1c0a84
fftfuzz check n=4,usage=rebake,vary=scale --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,batch=2,usage=copy" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.191"/>
        <testcase name="n=4,usage=neighbours,vary=batch" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.216"/>
        <testcase name="n=4,usage=neighbours,vary=stride" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.337"/>
        <testcase name="n=4,usage=contexts" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.259"/>
        <testcase name="n=4,usage=sub-buffer" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.218"/>
        <testcase name="n=4,usage=locale" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.186"/>
        <testcase name="n=16,persona=intel-hd-4400" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.132"/>
        <testcase name="n=16,prec=f64,persona=mali-t628" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=35,dir=inv" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.320"/>
        <testcase name="n=91" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.304"/>
        <testcase name="n=143,dir=inv" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.406"/>
        <testcase name="n=16,prec=f64,dir=inv,place=in" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=16,kind=c2r,prec=f64" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=4096,kind=c2r" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="3.029"/>
        <testcase name="n=4096,kind=r2c" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.297"/>
        <testcase name="n=70,kind=c2r,prec=f64" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c,prec=f64" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.003">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=131072x2" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.704"/>
        <testcase name="n=2x4" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.193"/>
        <testcase name="n=8x8" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.214"/>
        <testcase name="n=15x15" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.726"/>
        <testcase name="n=128x128" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.106"/>
        <testcase name="n=8192" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.983"/>
        <testcase name="n=1048576" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="3.266"/>
        <testcase name="n=25x25x25" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.166"/>
        <testcase name="n=200x200,place=in" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="4.515"/>
        <testcase name="n=1000" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.706"/>
        <testcase name="n=4,kind=r2c" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.325"/>
        <testcase name="n=1014,kind=r2c" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.769"/>
        <testcase name="n=8" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.180"/>
        <testcase name="n=64x32,post=mul,transposed" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.614">
            <skipped message="known: wrong: 4094 of 4096 values are the result without a callback, at (0..63, 0..31) of batch item 0: out[2976] is 90.45151, expected 134.97061" type="wrong">known: wrong: 4094 of 4096 values are the result without a callback, at (0..63, 0..31) of batch item 0: out[2976] is 90.45151, expected 134.97061
finding wrong-n64x32-post-mul-transposed-c239d7
fftfuzz check n=64x32,post=mul,transposed --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=131072,ostride=2" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.315">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:3182: Assertion `false&apos; failed
finding crash-n131072-ostride-2-3a967e
fftfuzz check n=131072,ostride=2 --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,kind=r2c,post=local" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.357">
            <skipped message="known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: use of undeclared identifier &apos;localmem&apos;; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n1-r2c-post-local-9fc007
fftfuzz check n=1,kind=r2c,post=local --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,post=mul,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.776">
            <skipped message="known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855" type="wrong">known: wrong: 12938 of 26244 values are made with the first item&apos;s userdata, at (0..6560) of batch item 1: data[19685] is -202.17973, expected -73.221855
finding wrong-n6561-batch-2-place-in-post-mul-nomemall-ff87b5
fftfuzz check n=6561,batch=2,place=in,post=mul,nomemalloc --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=3072,prec=f64,place=in,idist=3075,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.449">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=6561,batch=2,place=in,idist=6564,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="1.074">
            <skipped message="known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846" type="wrong">known: wrong: 12630 of 26244 values are NaN or infinite, 492 of 26244 values are wrong, at (0..6560) of batch item 1: data[13128] is NaN, expected 44.47846
finding wrong-n3072-f64-place-in-idist-3075-nomemalloc-5e15cc
fftfuzz check n=6561,batch=2,place=in,idist=6564,nomemalloc --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2401x2,prec=f64,place=in,istride=1x2403,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.570">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=8192,pre=local" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.781">
            <skipped message="known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: variables in the constant address space can only be declared in the outermost scope of a kernel function; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n8192-pre-local-382f5b
fftfuzz check n=8192,pre=local --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x8192,kind=c2r,idist=8193,tmp=user" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.573">
            <skipped message="known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values" type="stray-write">known: stray-write: tmp[16384] was written, past the buffer&apos;s 16384 values
finding stray-write-n1x8192-c2r-idist-8193-tmp-user-7d94da
fftfuzz check n=1x8192,kind=c2r,idist=8193,tmp=user --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1x4096x2,kind=c2r,prec=f64,tmp=user" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.324">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.771">
            <skipped message="known: wrong: 8 of 24 values are wrong, at (0..2, 1, 0..1) of batch item 0: out[114] is -1.1905291, expected 3.3009806" type="wrong">known: wrong: 8 of 24 values are wrong, at (0..2, 1, 0..1) of batch item 0: out[114] is -1.1905291, expected 3.3009806
finding wrong-n4x2x2-r2c-istride-1x100x8-ostride-1x50x-f7c73f
fftfuzz check n=4x2x2,kind=r2c,istride=1x100x8,ostride=1x50x6 --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x243000,prec=f64,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.003">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=6912,place=in,post=local,nomemalloc" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="2.611">
            <skipped message="known: build-failure: too few arguments to function call, expected 5, have 4; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)" type="build-failure">known: build-failure: too few arguments to function call, expected 5, have 4; clfftBakePlan returned -11 (CL_BUILD_PROGRAM_FAILURE)
finding build-failure-n6912-place-in-post-local-nomemalloc-12098a
fftfuzz check n=6912,place=in,post=local,nomemalloc --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,kind=r2c,place=in" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.576"/>
        <testcase name="n=64,usage=rebake" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.428">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:4751: Assertion `NULL == const_buffer&apos; failed
finding crash-n64-usage-rebake-1c0a84
fftfuzz check n=64,usage=rebake --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=rebake" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.397"/>
        <testcase name="n=3x8,kind=c2r,place=in,usage=rebake,vary=stride" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.561">
            <skipped message="known: wrong: 12 of 24 values are NaN or infinite, 12 of 24 values are wrong, at (0..2, 0..7) of batch item 0: data[0] is NaN, expected 0.7666216; in transform 2, n=3x8,kind=c2r,place=in,istride=2x4,ostride=2x8" type="wrong">known: wrong: 12 of 24 values are NaN or infinite, 12 of 24 values are wrong, at (0..2, 0..7) of batch item 0: data[0] is NaN, expected 0.7666216; in transform 2, n=3x8,kind=c2r,place=in,istride=2x4,ostride=2x8
finding wrong-n33-usage-rebake-4ac7da
fftfuzz check n=3x8,kind=c2r,place=in,usage=rebake,vary=stride --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,pre=mul,post=local,usage=rebake" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.618">
            <skipped message="known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.transpose.gcn.cpp:1150: Assertion `!(this-&gt;signature.fft_hasPreCallback &amp;&amp; this-&gt;signature.fft_hasPostCallback)&apos; failed
finding crash-n64x64-pre-mul-post-local-usage-rebake-13f024
fftfuzz check n=64x64,pre=mul,post=local,usage=rebake --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,pre=mul,usage=copy" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.484">
            <skipped message="known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314" type="wrong">known: wrong: 2 of 2 values are the result without a callback, at (0) of batch item 0: out[0] is 0.7666216, expected 0.98822314
finding wrong-n1-pre-mul-usage-copy-e51b2c
fftfuzz check n=1,pre=mul,usage=copy --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2,usage=threads" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.548">
            <skipped message="known: crash: SIGABRT while planning; repo.cpp:217: Assertion `NULL == p&apos; failed; failed 5 of 5 runs" type="crash">known: crash: SIGABRT while planning; repo.cpp:217: Assertion `NULL == p&apos; failed; failed 5 of 5 runs
finding crash-n2-usage-threads-4ffa0a
fftfuzz check n=2,usage=threads --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4,usage=churn" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="2.874">
            <skipped message="known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 607 bytes per plan" type="leak">known: leak: each plan leaves 608 bytes behind, over 4000 plans with no driver; on the driver, the heap gains 607 bytes per plan
finding leak-n4-usage-churn-2d7dcc
fftfuzz check n=4,usage=churn --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,usage=locale" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.588">
            <skipped message="known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)" type="build-failure">known: build-failure: invalid digit &apos;f&apos; in octal constant; clfftEnqueueTransform returned -44 (CL_INVALID_PROGRAM)
finding build-failure-n33-usage-locale-a2ba67
fftfuzz check n=33,usage=locale --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=33,prec=f64,usage=locale" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.286">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=4096,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.415">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-a7befb
fftfuzz check n=4096,persona=nvidia-gtx-280 --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=64x64,persona=amd-hd-5450" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.475">
            <skipped message="known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items" type="api-error">known: api-error: clfftEnqueueTransform returned -55 (CL_INVALID_WORK_ITEM_SIZE); transpose_square needs work-groups of [256], and the device allows 128 work-items
finding api-error-n64x64-persona-amd-hd-5450-343cfb
fftfuzz check n=64x64,persona=amd-hd-5450 --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=16x16,kind=r2c,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.384">
            <skipped message="known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384" type="api-error">known: api-error: clfftEnqueueTransform returned -5 (CL_OUT_OF_RESOURCES); transpose_gcn needs 32768 bytes of local memory, and the device has 16384
finding api-error-n16x16-r2c-persona-nvidia-gtx-280-d21e68
fftfuzz check n=16x16,kind=r2c,persona=nvidia-gtx-280 --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=13,persona=amd-hd-5450" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.293">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:520: Assertion `workGroupSize &lt;= MAX_WGS&apos; failed
finding crash-n13-persona-amd-hd-5450-e37e54
fftfuzz check n=13,persona=amd-hd-5450 --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=1,persona=opencl-minimum" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.463">
            <skipped message="known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed" type="crash">known: crash: SIGABRT while planning; generator.stockham.cpp:390: Assertion `MAX_WGS &gt;= 64&apos; failed
finding crash-n1-persona-opencl-minimum-9d933d
fftfuzz check n=1,persona=opencl-minimum --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=4096,kind=r2c,prec=f64,batch=2,idist=4097,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.356">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="n=1024,persona=opencl-minimum" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.401">
            <skipped message="known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed" type="crash">known: crash: SIGABRT while planning; plan.cpp:664: Assertion `false&apos; failed
finding crash-n1024-persona-opencl-minimum-a7befb
fftfuzz check n=1024,persona=opencl-minimum --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="n=2x2048,prec=f64,place=in,istride=1x3,persona=nvidia-gtx-280" classname="clFFT 2.12.2 on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.285">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:exchange-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.001">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:exchange-large.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.080"/>
        <testcase name="shipped:exchange-offset-1.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.072"/>
        <testcase name="shipped:exchange-offset-3-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.001">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:exchange-small.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.144"/>
        <testcase name="shipped:exchange.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.076"/>
        <testcase name="shipped:transpose-global-interleaved-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.169"/>
        <testcase name="shipped:transpose-global-interleaved-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.001">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:transpose-global-planar-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.222"/>
        <testcase name="shipped:transpose-global-planar-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:transpose-global-real-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.145"/>
        <testcase name="shipped:transpose-global-real-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.000">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:transpose-local-interleaved-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.085"/>
        <testcase name="shipped:transpose-local-interleaved-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.001">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:transpose-local-planar-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.055"/>
        <testcase name="shipped:transpose-local-planar-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.001">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:transpose-local-real-f32.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.091"/>
        <testcase name="shipped:transpose-local-real-f64.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.001">
            <skipped message="unsupported: the device has no double precision">unsupported: the device has no double precision</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/branch-after-barrier.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.050"/>
        <testcase name="shipped:miscompiles/constant-3-vectors.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.029"/>
        <testcase name="shipped:miscompiles/constant-address.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.029"/>
        <testcase name="shipped:miscompiles/group-of-one.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.036"/>
        <testcase name="shipped:miscompiles/late-load.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.070"/>
        <testcase name="shipped:miscompiles/loop-with-barriers.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.294">
            <skipped message="known: wrong: 1 of 1 values are unchanged: out[0] is 0, expected 1" type="wrong">known: wrong: 1 of 1 values are unchanged: out[0] is 0, expected 1
finding wrong-loop-with-barriers-bb32db
fftfuzz check shipped:miscompiles/loop-with-barriers.toml --device &apos;rusticl 22.3.6&apos; --no-baseline</skipped>
        </testcase>
        <testcase name="shipped:miscompiles/narrow-group.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.335"/>
        <testcase name="shipped:miscompiles/negated-value.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.028"/>
        <testcase name="shipped:miscompiles/noinline-call.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.055"/>
        <testcase name="shipped:miscompiles/pointer-array.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.043"/>
        <testcase name="shipped:miscompiles/private-aliases.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.108"/>
        <testcase name="shipped:miscompiles/private-pointer.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.054"/>
        <testcase name="shipped:miscompiles/saturated-vector.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.037"/>
        <testcase name="shipped:miscompiles/shuffle-mask.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.046"/>
        <testcase name="shipped:miscompiles/switch-barrier.toml" classname="none on rusticl 22.3.6: llvmpipe (LLVM 15.0.6, 256 bits)" time="0.036"/>
    </testsuite>
</testsuites>
