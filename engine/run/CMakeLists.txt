poolscope_layer(run USES events)
