poolscope_layer(pool
    admission.cpp crew.cpp executor.cpp future.cpp housekeeper.cpp ledger.cpp lender.cpp policies.cpp pool_core.cpp
    refusal.cpp settings.cpp)
target_link_libraries(poolscope_pool PUBLIC poolscope_runtime PRIVATE Boost::headers)
