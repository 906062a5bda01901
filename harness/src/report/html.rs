pub fn write(_: &super::Run, _: &mut dyn std::io::Write) -> anyhow::Result<()> {
    Ok(())
}
