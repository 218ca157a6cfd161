poolscope_layer(run
    agenda.cpp caller_group.cpp closed_source.cpp job.cpp journal.cpp listed_tasks.cpp open_source.cpp processor.cpp
    random.cpp run.cpp scenario_task.cpp work_clock.cpp world.cpp)
target_link_libraries(poolscope_run PUBLIC poolscope_scenario PRIVATE Boost::headers)
