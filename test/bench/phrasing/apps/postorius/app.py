"""Seeds Mailman and Postorius in the current directory, then serves them. No mail runner starts, so no mail is sent."""
import json, secrets, socket, sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
import django, falcon.testing, mailmanclient.restbase.connection, requests
from django.conf import settings
from django.core.management import call_command
from mailman.core.initialize import initialize

socket.getfqdn = lambda name='': 'localhost'  # Message IDs would otherwise cost a DNS lookup.
login = json.loads(Path(__file__).with_name('vars.json').read_text())
Path('mailman.cfg').write_text('[mta]\nincoming: mailman.mta.null.NullMTA\n')
core = ThreadPoolExecutor(1)  # Mailman's database session must stay on one thread.
core.submit(initialize, 'mailman.cfg').result()
from mailman.rest.wsgiapp import make_application
rest = make_application()
api = lambda environ, start_response: rest(environ, start_response)  # Falcon inspects this signature.

def request(url, method, data, headers, auth):
    """Calls Mailman's REST API in this process, so it needs no port of its own."""
    sent = requests.Request(method, url, headers, data=data, auth=auth).prepare()
    got = core.submit(falcon.testing.simulate_request, api, method, sent.path_url, headers=dict(sent.headers), body=data).result()
    response = requests.Response()
    response.status_code, response._content = got.status_code, got.content
    response.headers.update(got.headers)
    return response
mailmanclient.restbase.connection.request = request

settings.configure(
    SECRET_KEY=secrets.token_hex(), ALLOWED_HOSTS=['127.0.0.1'], ROOT_URLCONF=__name__, SITE_ID=1, STATIC_URL='/static/', USE_TZ=True, TIME_ZONE='UTC',
    DATABASES={'default': {'ENGINE': 'django.db.backends.sqlite3', 'NAME': 'web.db'}}, DEFAULT_AUTO_FIELD='django.db.models.AutoField',
    INSTALLED_APPS=[f'django.contrib.{a}' for a in 'admin auth contenttypes sessions sites messages staticfiles humanize'.split()]
    + 'postorius django_mailman3 django_gravatar allauth allauth.account allauth.socialaccount'.split(),
    MIDDLEWARE=['django.contrib.sessions.middleware.SessionMiddleware', 'django.middleware.common.CommonMiddleware',
                'django.middleware.csrf.CsrfViewMiddleware', 'django.contrib.auth.middleware.AuthenticationMiddleware',
                'django.contrib.messages.middleware.MessageMiddleware', 'postorius.middleware.PostoriusMiddleware'],
    TEMPLATES=[{'BACKEND': 'django.template.backends.django.DjangoTemplates', 'APP_DIRS': True, 'OPTIONS': {'context_processors': [
        'django.template.context_processors.request', 'django.contrib.auth.context_processors.auth', 'django.contrib.messages.context_processors.messages',
        'django_mailman3.context_processors.common', 'postorius.context_processors.postorius']}}],
    LOGIN_URL='account_login', LOGOUT_URL='account_logout', LOGIN_REDIRECT_URL='list_index', MESSAGE_TAGS={40: 'danger'},
    EMAIL_BACKEND='django.core.mail.backends.dummy.EmailBackend', HYPERKITTY_ENABLE_GRAVATAR=False,
    MAILMAN_REST_API_URL='http://mailman.invalid', MAILMAN_REST_API_USER='restadmin', MAILMAN_REST_API_PASS='restpass',
    POSTORIUS_TEMPLATE_BASE_URL=f'http://127.0.0.1:{sys.argv[1]}')
django.setup()
from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView
urlpatterns = [path('', RedirectView.as_view(pattern_name='list_index')), path('postorius/', include('postorius.urls')),
               path('', include('django_mailman3.urls')), path('accounts/', include('allauth.urls')), path('admin/', admin.site.urls)]
call_command('migrate', verbosity=0)

from django.contrib.auth.models import User
from django.contrib.sites.models import Site
from django_mailman3.lib.mailman import get_mailman_client
from django_mailman3.models import MailDomain
Site.objects.update(name='Riverside Club', domain='riverside.test')
MailDomain.objects.create(site_id=1, mail_domain='riverside.test')
user = User.objects.create_superuser(login['username'], 'hanna@riverside.test', login['password'])
user.emailaddress_set.create(email=user.email, verified=True, primary=True)
domain = get_mailman_client().create_domain('riverside.test')
for name, description, members in [
    ('announce', 'News from the club', 'Ada Bruno Carmen Dmitri'), ('choir', 'Rehearsals and concerts', 'Ada Elif'),
    ('cycling', 'Weekend rides', 'Bruno'), ('garden', 'Seeds, tools and plots', 'Carmen'), ('board', 'Committee business', 'Dmitri'),
]:
    mlist = domain.create_list(name)
    mlist.settings.update(dict(description=description, advertised=name != 'board', subscription_policy='open'))
    mlist.settings.save()
    mlist.add_owner(user.email)
    for member in members.split():
        mlist.subscribe(f'{member.lower()}@example.test', member, pre_verified=True, pre_confirmed=True)

def hold(sender, subject, body):
    from mailman.app.moderator import hold_message
    from mailman.config import config
    from mailman.interfaces.listmanager import IListManager
    from mailman.testing.helpers import specialized_message_from_string as parse
    from zope.component import getUtility
    message = parse(f'From: {sender}\nTo: garden@riverside.test\nSubject: {subject}\nMessage-ID: <{sender}>\n\n{body}\n')
    hold_message(getUtility(IListManager).get('garden@riverside.test'), message, reason='The message is not from a list member')
    config.db.commit()
core.submit(hold, 'farid@example.test', 'Spare tomato seedlings', 'I have twelve to give away.').result()
core.submit(hold, 'offers@deals.test', 'Cheap watches', 'Half price until Friday.').result()

call_command('runserver', f'127.0.0.1:{sys.argv[1]}', '--noreload', '--insecure')
