/*!
[config]
name: build-failure-n33-usage-locale-a2ba67
clc_version_min: 10
!*/

__constant float twiddle_dee[1][1] = {{(0000000000000000000000000000000000f),},};
