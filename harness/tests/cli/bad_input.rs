use crate::support::Sandbox;

#[test]
fn bad_input_exits_2_with_its_cause_and_writes_nothing() {
    // With no driver at all, a 2 also shows that the input is checked before anything is loaded.
    let sandbox = Sandbox::with(&[]);
    sandbox.write("typo.csv", "n,bacth\n8,2\n");
    sandbox.write(
        "wide.toml",
        "format = 1\n[[known]]\nname = 'all'\nverdicts = ['wrong']\nwhere = ['n=any']\n",
    );
    sandbox.write("future.toml", "format = 2\n");
    sandbox.write("empty/README.md", "");
    for (arguments, cause) in [
        ("check n=8,bacth=2", "did you mean batch"),
        ("check n=8,batch=2,odist=4", "output elements overlap"),
        ("check n=8 missing.csv", "missing.csv"),
        ("check n=2199023255552", "limit of 1099511627776"),
        ("check typo.csv", "row 1: column 2"),
        ("check 64", "such as n=64"),
        ("check empty", "not a bundle"),
        ("check future.toml", "upgrade fftfuzz"),
        ("check n=8 --icd /no/such.icd", "/no/such.icd"),
        ("check n=8 --library-path nothing.so", "nothing.so"),
        ("check n=8 --baseline wide.toml", "would hide too much"),
        ("fuzz --time 5", "with its unit"),
        ("fuzz --where prec=f128", "f32, f64"),
        ("fuzz --where kind=r2c --where in=planar", "no legal case"),
        ("report empty", "no run.json"),
    ] {
        sandbox.run(arguments, 2).says(cause);
    }
    assert!(!sandbox.path("reports").exists());
}

#[test]
fn the_program_describes_itself_with_no_driver() {
    let sandbox = Sandbox::with(&[]);
    sandbox.run("--version", 0).says(env!("CARGO_PKG_VERSION"));
    sandbox.run("man", 0).says(".TH fftfuzz").says("conform");
    sandbox.write(
        "completions",
        sandbox
            .run("completions bash", 0)
            .says("--shard")
            .text
            .clone(),
    );
    sandbox
        .finish(sandbox.program("bash").args(["-n", "completions"]))
        .expect(0);
}
