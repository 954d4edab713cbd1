// One import gives an app the wire types, the core's events and views, and the kit.
@_exported import EarshotAPI
@_exported import EarshotCore
@_exported import EarshotModel
