"""Managing users and devices in the app."""

import pytest
from playwright.sync_api import expect

from support.server import PASSWORD

pytestmark = pytest.mark.background


def signed_in(open_app, server, *credentials):
    app = open_app()
    app.page.goto(server.url)
    app.submit(*credentials)
    expect(app.page.get_by_role("navigation")).to_be_visible()
    return app


def test_the_owner_adds_a_user_chooses_their_music_and_rights_and_removes_them(household_server, open_app):
    owner = open_app().sign_in(household_server)
    owner.open_settings("Users")
    owner.button("Add user").click()
    owner.menu.get_by_label("Username").fill(" ADMIN")
    owner.menu.get_by_label("Password").fill("a good password")
    for switch in ("Can create podcasts", "All music folders", "grown-ups"):
        owner.menu.get_by_role("checkbox", name=switch).uncheck()
    owner.choose("Save")
    expect(owner.menu.get_by_role("alert")).to_contain_text("username is already taken")
    owner.menu.get_by_label("Username").fill("小明")
    owner.choose("Save")
    expect(owner.page.get_by_role("listitem").filter(has_text="小明")).to_contain_text("1 music folder")

    child = signed_in(open_app, household_server, "小明", "a good password")
    child.open("albums")
    expect(child.page.locator("main")).to_contain_text("Green")
    expect(child.page.locator("main")).not_to_contain_text("Red")
    child.go_to("Create")
    expect(child.page.get_by_text("Permission needed")).to_be_visible()

    owner.button("Edit 小明").click()
    for switch in ("Can create podcasts", "Can edit the library", "All music folders"):
        owner.menu.get_by_role("checkbox", name=switch).check()
    owner.choose("Save")
    expect(child.page.get_by_text("Permission needed")).to_be_hidden()
    child.open("albums")
    expect(child.page.locator("main")).to_contain_text("Red")
    child.open("tidy")
    expect(child.page.get_by_role("heading", name="Needs attention")).to_be_visible()

    owner.button("Edit 小明").click()
    owner.choose("Delete user")
    owner.choose("Remove")
    expect(child.button("Sign in")).to_be_visible()
    assert household_server.sql("SELECT name FROM user") == [("admin",)]


def test_a_device_is_revoked_and_a_new_password_signs_the_others_out(household_server, open_app):
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile Safari/604.1"
    mine, other = open_app().sign_in(household_server), open_app().sign_in(household_server)
    lost = open_app(user_agent=iphone).sign_in(household_server)
    mine.open_settings("Account")
    mine.button("Devices").click()
    expect(mine.page.locator(".card-list > li")).to_have_count(3)
    mine.button("Revoke iPhone · Safari").click()
    mine.choose("Revoke")
    expect(lost.button("Sign in")).to_be_visible()
    expect(other.page.get_by_role("navigation")).to_be_visible()

    mine.open_settings("Account")
    mine.button("Change password").click()
    mine.menu.get_by_label("Current password").fill("a guess")
    mine.menu.get_by_label("New password").fill("a new password")
    mine.choose("Save")
    expect(mine.menu.get_by_role("alert")).to_contain_text("current password is incorrect")
    mine.menu.get_by_label("Current password").fill(PASSWORD)
    mine.choose("Save")
    expect(other.button("Sign in")).to_be_visible()
    mine.button("Devices").click()
    expect(mine.page.locator(".card-list > li")).to_have_text(["Linux · ChromeThis device"])
