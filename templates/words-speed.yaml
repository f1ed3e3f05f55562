readme_shop_size: "{{ file }}: cards of {{ width }} × {{ height }} mm, once trimmed."
licence_file: LICENCE
