poolscope_layer(play USES analysis run files)
