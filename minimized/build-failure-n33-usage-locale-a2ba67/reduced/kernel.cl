__constant float twiddle_dee[1][1] = {{(0000000000000000000000000000000000f),},};
