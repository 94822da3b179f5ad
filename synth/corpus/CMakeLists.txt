find_package(HDF5 REQUIRED COMPONENTS C)
set(HIGHFIVE_FIND_HDF5 OFF)
find_package(HighFive 3 REQUIRED)

scalescout_library(corpus DEPENDS scalescout_synth_files HighFive::Include HDF5::HDF5 ZLIB::ZLIB)

if(SCALESCOUT_MPI)
    find_package(MPI COMPONENTS C)
    if(MPI_C_FOUND)
        target_link_libraries(scalescout_corpus PRIVATE MPI::MPI_C)
        target_compile_definitions(scalescout_corpus PRIVATE SCALESCOUT_HAS_MPI OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX)
    endif()
endif()
